import { positions } from '../../../shared/outcomes.ts';
import { readMilliseconds, type DurationUnit } from './duration.ts';
import type { Line } from './line.ts';

export const TEXT_FIELDS = [
  'method',
  'path',
  'query',
  'client',
  'forwarded',
  'userName',
  'agent',
  'cookie',
  'referrer',
  'host',
  'serverAddress',
  'serverPort',
] as const;

export type TextField = (typeof TEXT_FIELDS)[number];
export const FIELD = positions(TEXT_FIELDS);
const DURATION = TEXT_FIELDS.length;

/** The parsed line. One object is filled again for each, and text stays where it is until something needs it. */
export class Hit {
  bytes: Buffer = Buffer.alloc(0);
  view: DataView = new DataView(new ArrayBuffer(0));
  /** A column lies between two neighbouring positions in here, both excluded. */
  bounds: Int32Array = Int32Array.of(-1, 0);
  /** For each FIELD and then the duration, the index of its first bound. A field that the log lacks is empty. */
  places: Int32Array = new Int32Array(DURATION + 1);
  /** What the places count from. */
  private base = 0;
  /** Seconds since 1970, UTC. */
  time = NaN;
  /** 0 when the log lacks it. */
  status = 0;
  /** These two are -1 when the log lacks them. */
  sent = -1;
  received = -1;
  durationUnit: DurationUnit = 'duration';
  /** The client sent nothing that looks like a request. */
  isEmptyRequest = false;
  /** Shared only by hits of one address and agent. It is 0 unless the thread that parsed ahead has worked it out. */
  visitor = 0;

  // These two compare first, because storing a reference is slower.
  useText({ bytes, view }: Line): void {
    if (this.view === view) return;
    this.bytes = bytes;
    this.view = view;
  }

  useBounds(bounds: Int32Array, base: number, places: Int32Array, durationUnit: DurationUnit): void {
    this.base = base;
    if (this.places === places && this.bounds === bounds) return;
    this.places = places;
    this.bounds = bounds;
    this.durationUnit = durationUnit;
  }

  /** -1 when the log lacks it. */
  get milliseconds(): number {
    return readMilliseconds(this.bytes, this.start(DURATION), this.end(DURATION), this.durationUnit);
  }

  start(field: number): number {
    return (this.bounds[(this.base + this.places[field]) | 0] + 1) | 0;
  }

  end(field: number): number {
    return this.bounds[(this.base + this.places[field] + 1) | 0];
  }

  has(field: number): boolean {
    return this.end(field) > this.start(field);
  }

  startsWith(field: number, text: string): boolean {
    return this.has(field) && this.bytes.toString('latin1', this.start(field), this.end(field)).startsWith(text);
  }
}
