import type { Db } from '../database.ts';
import { Fault, isTotalsLabel, quote, readUserId, unwrap } from './cells.ts';
import type { Row } from './csvFile.ts';
import { distinctNames } from './headings.ts';
import type { Layout } from './layout.ts';
import { addProfileColumns, KEY_COLUMNS, sqlName } from './profileColumns.ts';
import type { RowReader, Values } from './rowReader.ts';
import { isSecretHeading, SecretColumn } from './secrets.ts';

export class ProfileReader implements RowReader {
  readonly table = 'RegisteredUser';
  private readonly layout: Layout;
  private readonly idColumn: number;
  private readonly contents: SecretColumn[];
  private taken: number[] = [];
  private withheld: number[] = [];
  private names: string[] = [];

  constructor(layout: Layout) {
    this.layout = layout;
    this.idColumn = layout.columns.userId as number;
    this.contents = layout.headings.map(() => new SecretColumn());
  }

  isTotalsRow(cells: string[]): boolean {
    return isTotalsLabel(cells.find(Boolean) ?? '') && cells.filter((cell) => /\p{L}/u.test(cell)).length === 1;
  }

  survey({ cells }: Row): void {
    this.contents.forEach((column, at) => column.see(unwrap(cells[at] ?? '')));
  }

  conclude(): ReturnType<RowReader['conclude']> {
    const { headings, header } = this.layout;
    const others = [...headings.keys()].filter(
      (at) => at !== this.idColumn && (header.cells[at] !== '' || !this.contents[at].isEmpty),
    );
    this.withheld = others.filter((at) => isSecretHeading(headings[at]) || this.contents[at].isSecret);
    this.taken = others.filter((at) => !this.withheld.includes(at));
    this.names = distinctNames(
      this.taken.map((at) => headings[at]),
      KEY_COLUMNS,
    );
    return { questions: [], columns: [this.idColumn, ...this.taken], titles: ['RegisteredUserID', ...this.names] };
  }

  read(cells: string[]): Values | Fault {
    // With a cell missing, a password may have moved under another heading.
    if (this.withheld.length > 0 && cells.length < this.layout.header.cells.findLastIndex(Boolean) + 1) {
      return new Fault('It has fewer cells than the header.');
    }
    const cell = cells[this.idColumn] ?? '';
    const id = readUserId(cell) ?? new Fault(`RegisteredUserID ${cell ? `${quote(cell)} names no user` : 'is empty'}.`);
    return id instanceof Fault ? id : [id, ...this.taken.map((at) => unwrap(cells[at] ?? '') || null)];
  }

  show(values: Values): (string | null)[] {
    return values as (string | null)[];
  }

  notes(): string[] {
    const names = this.withheld.map((at) => quote(this.layout.headings[at])).join(', ');
    return names ? [`Passwords, hashes and card numbers are not imported: ${names}.`] : [];
  }

  prepareTable(db: Db): string {
    addProfileColumns(db, this.names);
    const own = this.names.map(sqlName);
    const all = [...KEY_COLUMNS, ...own];
    const update = own.length > 0 ? `UPDATE SET ${own.map((name) => `${name} = excluded.${name}`).join()}` : 'NOTHING';
    return `INSERT INTO RegisteredUser (${all.join()}) VALUES (${all.map(() => '?').join()}) ON CONFLICT DO ${update}`;
  }
}
