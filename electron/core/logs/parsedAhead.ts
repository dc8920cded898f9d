import type { DurationUnit } from './duration.ts';
import type { Hit } from './hit.ts';
import type { Layout } from './layout.ts';
import type { Line } from './line.ts';
import { MAX_POSITION } from './words.ts';

/** Hits that one thread parsed for another. Any line may be missing, and is then parsed by the thread that needs it. */
export interface ParsedAhead {
  /** For each hit the words below, and then its bounds. */
  records: Int32Array;
  plans: Plan[];
  /** The one after the text; null if parsing ahead was given up before its end. */
  layout: Layout | null;
}

/** How the bounds of some of the records are laid out. */
interface Plan {
  places: Int32Array;
  durationUnit: DurationUnit;
  boundCount: number;
}

/** Where the cursor stood before the line, and where it stands after it. */
const FROM = 0;
const TO = 1;
const HASH = 2;
const TIME = 3;
const SENT = 4;
const RECEIVED = 5;
/** The plan, then ten bits of status, then one for an empty request. */
const DETAILS = 6;
const HEADER = 7;
const MAX_BYTE_COUNT = 2 ** 30;

export class AheadWriter {
  private readonly room: Int32Array;
  private readonly plans: Plan[] = [];
  /** By Hit.places: a plan's number, and the indexes of the bounds that it keeps. */
  private readonly known = new Map<Int32Array, { number: number; kept: Int32Array }>();
  private last = { places: new Int32Array(0) as Int32Array, number: 0, kept: new Int32Array(0) as Int32Array };
  private used = 0;

  constructor(room: Int32Array) {
    this.room = room;
  }

  /** The hit must be the only line that the cursor has passed since `from`. Gives whether it was taken. */
  add(hit: Hit, line: Line, from: number): boolean {
    if (hit.places !== this.last.places) this.choosePlan(hit);
    const { room } = this;
    const { kept, number } = this.last;
    const { bounds } = hit;
    const at = this.used & MAX_POSITION;
    if (at + HEADER + kept.length > room.length || hit.sent >= MAX_BYTE_COUNT || hit.received >= MAX_BYTE_COUNT)
      return false;
    room[at + FROM] = from;
    room[at + TO] = line.position;
    room[at + HASH] = line.hash;
    room[at + TIME] = hit.time;
    room[at + SENT] = hit.sent;
    room[at + RECEIVED] = hit.received;
    room[at + DETAILS] = (number << 11) | (hit.status << 1) | (hit.isEmptyRequest ? 1 : 0);
    for (let bound = 0; bound < kept.length; bound++) room[at + HEADER + bound] = bounds[kept[bound]];
    this.used = at + HEADER + kept.length;
    return true;
  }

  finish(layout: Layout | null): ParsedAhead {
    return { records: this.room.subarray(0, this.used), plans: this.plans, layout };
  }

  private choosePlan({ places, durationUnit }: Hit): void {
    const plan = this.known.getOrInsertComputed(places, () => {
      const kept = Int32Array.from(new Set([...places].flatMap((place) => [place, place + 1]))).sort();
      this.plans.push({ places: places.map((place) => kept.indexOf(place)), durationUnit, boundCount: kept.length });
      return { number: this.plans.length - 1, kept };
    });
    this.last = { places, ...plan };
  }
}

export class AheadReader {
  private readonly records: Int32Array;
  private readonly plans: Plan[];
  private next = 0;

  constructor({ records, plans }: ParsedAhead) {
    this.records = records;
    this.plans = plans;
  }

  /** If the line at the cursor was parsed ahead, fills the hit and moves the cursor past it. */
  read(hit: Hit, line: Line): boolean {
    const { records } = this;
    const at = this.next & MAX_POSITION;
    if (at >= records.length || records[at + FROM] !== line.position) return false;
    line.jumpTo(records[at + TO], records[at + HASH]);
    const details = records[at + DETAILS];
    const plan = this.plans[details >> 11];
    hit.useText(line);
    hit.useBounds(records, at + HEADER, plan.places, plan.durationUnit);
    hit.time = records[at + TIME] >>> 0;
    hit.sent = records[at + SENT];
    hit.received = records[at + RECEIVED];
    hit.status = (details >> 1) & 1023;
    hit.isEmptyRequest = (details & 1) === 1;
    this.next = at + HEADER + plan.boundCount;
    return true;
  }
}
