import type { Server } from '../../../shared/site.ts';
import { READ_OFFSET } from '../logs/byteSource.ts';
import type { Layout } from '../logs/layout.ts';
import { BUFFER_SLACK, Line } from '../logs/line.ts';
import type { ParsedAhead } from '../logs/parsedAhead.ts';
import type { SiteRules } from '../siteRules.ts';
import type { StoredKey } from '../tickets/storedKey.ts';
import type { TicketCounts } from '../users/ticketCounts.ts';
import type { Columns, Room } from '../warehouse/columns.ts';
import { REQUESTS, type FAILURES, type HIT_TOTALS, type PARAMETERS } from '../warehouse/factTables.ts';

/** What the writer has decided about a valid line, where it is not simply to be classified. */
export const SKIP = 1;
export const OVERLAP = 2;
export const MAX_MALFORMED_KEPT = 100;

/** What a scanner needs for all its jobs. */
export interface ScanSetUp {
  site: SiteRules;
  /** Those that may open its tickets. */
  keys: readonly StoredKey[];
}

export interface ScanJob {
  /** Shared between the threads. The text starts at READ_OFFSET. */
  memory: SharedArrayBuffer;
  length: number;
  /** The most text that it was meant to hold, by which it counts while it waits. */
  weight: number;
  ahead: ParsedAhead | null;
  /** The result's checksum goes on from `crc`, over this many bytes of the text. */
  checksum: { crc: number; length: number };
  isUnterminated: boolean;
  layout: Layout;
  server: Server | undefined;
  /** Lines before `from`, or from `to` on, are out of range. */
  from: number;
  to: number;
  /** Off when an earlier import has counted them. */
  countsMalformed: boolean;
  /** SKIP, OVERLAP or 0 for each valid line. */
  verdicts: Uint8Array | null;
}

export function textOfJob({ memory }: ScanJob, length: number): Buffer {
  return Buffer.from(memory, READ_OFFSET, length);
}

export function linesOfJob(job: ScanJob): Line {
  return new Line(textOfJob(job, job.length + BUFFER_SLACK), job.length);
}

/** It holds the hits that were parsed ahead, and once they are scanned, the result's columns. */
export function roomAfterText({ memory, length }: ScanJob): Room {
  return { buffer: memory, offset: Math.ceil((READ_OFFSET + length + BUFFER_SLACK) / 8) * 8 };
}

export const SCANNED_REQUEST_TYPES = {
  ...REQUESTS.types,
  method: Uint32Array,
  status: Uint32Array,
  sent: Float64Array,
  /** Where its part of `endings` ends. */
  ending: Uint32Array,
};

/**
 * A chunk's facts. Every text in them is an index into the scanner's texts, and 0 is none. The columns hold only until
 * the job's memory is scanned again or given back.
 */
export interface Scanned {
  /** The texts added since this scanner's last result, and the index of the first. Index 1 starts a new list. */
  texts: string[];
  firstText: number;
  /** The chunk is a last line that the server has not finished. */
  isWaiting: boolean;
  layout: Layout;
  crc: number;
  /** As a text editor counts them. */
  lineCount: number;
  /** For each valid line, whatever became of it. */
  hashes: Int32Array;
  times: Uint32Array;
  /** The least and the greatest of those times. */
  period: [number, number];
  /** By position in OUTCOMES. */
  outcomes: Uint32Array;
  malformed: { line: number; reason: string }[];
  /** A bit for each FIELD that a line had. */
  fieldsSeen: number;
  /** Infinite when it has no hits. */
  firstHitTime: number;
  lastHitTime: number;
  requests: Columns<typeof SCANNED_REQUEST_TYPES>;
  endings: Uint8Array;
  tickets: TicketCounts;
  totals: Columns<typeof HIT_TOTALS.types>;
  failures: Columns<typeof FAILURES.types>;
  parameters: Columns<typeof PARAMETERS.types>;
}
