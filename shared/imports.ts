import type { IdentifiedBy, Outcome, OutcomeCounts } from './outcomes.ts';

// Times are seconds since 1970, UTC.

export type TaskStatus = 'running' | 'completed' | 'cancelled' | 'failed' | 'interrupted';

/** A file before it is imported. */
export interface LogFileInfo {
  path: string;
  size: number;
  /** Such as "W3C extended, gzip"; null when the file cannot be read. */
  format: string | null;
  firstTime: number | null;
  lastTime: number | null;
  /** "skipped" is a file in a folder that is not an access log; "unreadable" would fail the import. */
  state: 'new' | 'grown' | 'imported' | 'skipped' | 'unreadable';
  /** Why it is skipped or unreadable. */
  problem: string | null;
  /** It cannot be read, but a pasted format might fit it. */
  needsFormat?: boolean;
}

export interface FileResult {
  path: string;
  format: string | null;
  /** "skipped" is a file in a folder that is not an access log; "failed" fails the import. */
  status: 'imported' | 'unchanged' | 'skipped' | 'failed';
  lines: number;
  message: string | null;
  /** The first 100. The text is not kept, as it can hold cookies. */
  malformed: { line: number; reason: string }[];
}

/** The hits that one rule, crawler, status code or method decided. */
export interface RuleTotal {
  outcome: Outcome;
  name: string;
  hits: number;
  bytes: number;
}

export type OptionalField = 'client' | 'agent' | 'cookie' | 'referrer' | 'status' | 'bytesSent';

export interface ImportResult {
  importId: number;
  description: string;
  siteIds: number[];
  status: TaskStatus;
  startedAt: number;
  seconds: number;
  /** The lines that this run read; the outcomes add up to it. */
  lines: number;
  outcomes: OutcomeCounts;
  /** The visits and users that this run's requests belong to. */
  visits: number;
  users: number;
  /** Counts of requests. */
  identifiedBy: Record<IdentifiedBy, number>;
  tickets: {
    /** Those that had a ticket. */
    requests: number;
    /** Those that got a RegisteredUserID. */
    registeredRequests: number;
    /** The distinct tickets that no key opened; null if the run did not reach its end. */
    unopened: number | null;
    unopenedRequests: number;
  };
  /** The requests that can have no RegisteredUserID, as their ticket was in the query (Autocookie off) and not trusted. */
  ticketsInQuery: number;
  /** Null when no log records it. */
  bytesSent: number | null;
  firstTime: number | null;
  lastTime: number | null;
  rules: RuleTotal[];
  files: FileResult[];
  /** In the history: how many more files had nothing new. */
  unlistedFiles?: number;
  /** Fields that a log lacks, with what that costs and how to switch them on. */
  missingFields: { field: OptionalField; advice: string }[];
  /** What made the import fail; each names its file. */
  errors: string[];
  warnings: string[];
}

export interface TaskProgress {
  /** Such as "Web server log import". */
  task: string;
  file: string;
  bytesDone: number;
  bytesTotal: number;
  seconds: number;
  lines: number;
  outcomes: OutcomeCounts;
}
