import type { Question } from '../../../shared/commerce.ts';
import type { Db } from '../database.ts';
import type { Fault } from './cells.ts';
import type { Row } from './csvFile.ts';

export type Values = (string | number | null)[];

/** Turns one kind of file's rows into rows of a table: `survey` sees them all, then `conclude`, then `read`. */
export interface RowReader {
  readonly table: 'StoredOrder' | 'RegisteredUser';
  isTotalsRow(cells: string[]): boolean;
  survey(row: Row): void;
  /** Decides from the rows surveyed so far. `columns` are those that will be read. */
  conclude(): { questions: Question[]; columns: number[]; titles: string[] };
  read(cells: string[]): Values | Fault;
  show(values: Values): (string | null)[];
  /** What the admin should know about the rows read so far. */
  notes(): string[];
  /** Makes the table ready, and gives the SQL that stores a site ID followed by a row's values. */
  prepareTable(db: Db): string;
}
