import type { FileResult, OptionalField } from '../../../shared/imports.ts';
import { IDENTIFIED_BY, OUTCOMES } from '../../../shared/outcomes.ts';
import { FIELD } from '../logs/hit.ts';
import type { Layout } from '../logs/layout.ts';
import type { LogError } from '../logs/logError.ts';
import { MAX_MALFORMED_KEPT } from '../scan/scanned.ts';
import type { ScanResult } from '../scan/lane.ts';
import type { TicketCounts } from '../users/ticketCounts.ts';
import { IDENTIFIED_BY_BITS } from '../warehouse/factTables.ts';
import { RuleTotals } from './ruleTotals.ts';

/** What was counted in one file. */
class FileCounts {
  readonly outcomes = OUTCOMES.map(() => 0);
  readonly identifiedBy = IDENTIFIED_BY.map(() => 0);
  readonly tickets: TicketCounts[] = [];
  readonly rules = new RuleTotals();
  readonly malformed: FileResult['malformed'] = [];
  readonly sourceIds = new Set<number>();
  bytesSent: number | null = null;
  firstTime = Infinity;
  lastTime = -Infinity;
  fieldsSeen = 0;
  hasStatus = false;
  hasHits = false;

  get lines(): number {
    return this.outcomes.reduce((sum, count) => sum + count);
  }
}

/** Shared by the files that have given nothing, which in a folder that is imported every night is nearly all. */
const NO_COUNTS = new FileCounts();

/** What became of one file in one import. */
export class FileReport {
  readonly path: string;
  readonly siteId: number;
  format: string | null = null;
  kind: Layout['kind'] | null = null;
  counts = NO_COUNTS;
  error: LogError | null = null;
  warning: string | undefined;
  isEmpty = false;
  hasWaitingLine = false;
  /** It was found in a folder or an archive, where not being a log is no fault. */
  maySkip: boolean;

  constructor(path: string, siteId: number, maySkip: boolean) {
    this.path = path;
    this.siteId = siteId;
    this.maySkip = maySkip;
  }

  get isSkipped(): boolean {
    return this.maySkip && this.error?.kind === 'notALog';
  }

  get hasCounts(): boolean {
    return this.counts !== NO_COUNTS;
  }

  /** For when the file's import is undone. */
  forgetCounts(): void {
    this.counts = NO_COUNTS;
  }

  /** The result's text indexes have become keys. */
  add(
    { outcomes, malformed, totals, requests, tickets, fieldsSeen, firstHitTime, lastHitTime }: ScanResult,
    sourceId: number,
    linesBefore: number,
  ): void {
    if (!this.hasCounts) this.counts = new FileCounts();
    const { counts } = this;
    counts.sourceIds.add(sourceId);
    counts.firstTime = Math.min(counts.firstTime, firstHitTime);
    counts.lastTime = Math.max(counts.lastTime, lastHitTime);
    counts.fieldsSeen |= fieldsSeen;
    counts.tickets.push(tickets);
    counts.rules.addRows(totals);
    for (const [outcome, count] of outcomes.entries()) counts.outcomes[outcome] += count;
    for (const { line, reason } of malformed.slice(0, MAX_MALFORMED_KEPT - counts.malformed.length)) {
      counts.malformed.push({ line: linesBefore + line, reason });
    }
    for (let row = 0; row < requests.flags.length; row++)
      counts.identifiedBy[requests.flags[row] & IDENTIFIED_BY_BITS]++;
    for (let row = 0; row < totals.sent.length; row++) {
      if (totals.sent[row] >= 0) counts.bytesSent = (counts.bytesSent ?? 0) + totals.sent[row];
      counts.hasStatus ||= totals.status[row] > 0;
      counts.hasHits = true;
    }
  }

  lacks(field: OptionalField | 'forwarded' | 'host'): boolean {
    const { hasHits, hasStatus, bytesSent, fieldsSeen } = this.counts;
    if (field === 'status') return hasHits && !hasStatus;
    return hasHits && (field === 'bytesSent' ? bytesSent === null : (fieldsSeen & (1 << FIELD[field])) === 0);
  }

  toResult(): FileResult {
    const { path, format, error, counts } = this;
    const { lines } = counts;
    const malformed = [...counts.malformed];
    if (error)
      return { path, format, lines, malformed, status: this.isSkipped ? 'skipped' : 'failed', message: error.message };
    const waiting = this.hasWaitingLine ? 'Its last line is incomplete, and waits for the next import.' : null;
    const message = this.isEmpty ? 'It has no data lines yet.' : waiting;
    return { path, format, lines, malformed, status: lines > 0 ? 'imported' : 'unchanged', message };
  }
}
