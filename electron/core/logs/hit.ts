import { positions } from '../../../shared/outcomes.ts';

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

/** The parsed line. One object is filled again for each, and text stays where it is until something needs it. */
export class Hit {
  bytes: Buffer = Buffer.alloc(0);
  view: DataView = new DataView(new ArrayBuffer(0));
  /** By FIELD. A field that the log lacks starts where it ends. */
  readonly starts = new Int32Array(TEXT_FIELDS.length);
  readonly ends = new Int32Array(TEXT_FIELDS.length);
  /** Seconds since 1970, UTC. */
  time = 0;
  /** 0 when the log lacks it. */
  status = 0;
  /** These three are -1 when the log lacks them. */
  sent = -1;
  received = -1;
  milliseconds = -1;
  /** The client sent nothing that looks like a request. */
  isEmptyRequest = false;

  has(field: number): boolean {
    return this.ends[field] > this.starts[field];
  }

  startsWith(field: number, text: string): boolean {
    return this.has(field) && this.bytes.toString('latin1', this.starts[field], this.ends[field]).startsWith(text);
  }

  set(field: number, start: number, end: number): void {
    this.starts[field] = start;
    this.ends[field] = end;
  }
}
