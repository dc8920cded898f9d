import type { CsvKind, CsvPreview, Question } from '../../../shared/commerce.ts';
import type { CsvRequest } from '../../../shared/contract/commerce.ts';
import { UserError } from '../../../shared/errors.ts';
import { Fault, quote } from './cells.ts';
import type { Example } from './convention.ts';
import { CsvFile, type Row } from './csvFile.ts';
import { findLayout, type Layout } from './layout.ts';
import { OrderReader } from './orderReader.ts';
import { ProfileReader } from './profileReader.ts';
import type { RowReader, Values } from './rowReader.ts';

/** Called after each batch of rows. The reading stops if it gives true. */
export type AfterBatch = (bytesDone: number, line: number) => boolean | Promise<boolean>;

const UNDECODED = '\ufffd';

/** A file of orders or profiles. It is read twice: to see how its columns are written, and then for its values. */
export class CsvTable {
  readonly file: CsvFile;
  readonly layout: Layout;
  readonly reader: RowReader;
  private readonly hasCodePage: boolean;
  /** For each column, the first cell that was not valid text. */
  private readonly garbled = new Map<number, Example>();
  private readonly totalsLines = new Set<number>();

  constructor(file: CsvFile, kind: CsvKind, request: CsvRequest, timeZone: string) {
    this.file = file;
    this.layout = findLayout(file, kind, request);
    this.reader = kind === 'orders' ? new OrderReader(this.layout, request, timeZone) : new ProfileReader(this.layout);
    this.hasCodePage = request.codePage !== undefined;
  }

  get columns(): CsvPreview['columns'] {
    const { columns, headings } = this.layout;
    return Object.fromEntries(Object.entries(columns).map(([field, at]) => [field, headings[at]]));
  }

  /** What has to be answered before any row can be read. */
  layoutQuestions(): Question[] {
    const { line, cells } = this.layout.header;
    const text = cells.find((cell) => cell.includes(UNDECODED));
    return [...this.askCodePage(text === undefined ? undefined : { line, text }), ...this.layout.questions];
  }

  survey(afterBatch: AfterBatch): Promise<void> {
    return this.eachRow(afterBatch, (row) => {
      if (this.shapeFault(row.cells)) return;
      const { line, cells } = row;
      for (let at = 0; at < cells.length; at++) {
        if (cells[at].includes(UNDECODED) && !this.garbled.has(at)) this.garbled.set(at, { line, text: cells[at] });
      }
      this.reader.survey(row);
    });
  }

  conclude(): { questions: Question[]; titles: string[] } {
    const { questions, columns, titles } = this.reader.conclude();
    const garbled = columns.map((at) => this.garbled.get(at)).find(Boolean);
    return { questions: [...this.askCodePage(garbled), ...questions], titles };
  }

  read(afterBatch: AfterBatch, take: (line: number, values: Values | Fault) => void): Promise<void> {
    return this.eachRow(afterBatch, ({ line, cells }) => take(line, this.shapeFault(cells) ?? this.reader.read(cells)));
  }

  notes(): string[] {
    const totals = [...this.totalsLines].map((line) => `Line ${line} is a row of totals, and is left out.`);
    return [...this.reader.notes(), ...totals];
  }

  private askCodePage(example: Example | undefined): Question[] {
    if (!example || this.hasCodePage) return [];
    const text = `Line ${example.line}: ${quote(example.text)} is not UTF-8. Which code page was the file saved in?`;
    return [{ about: 'codePage', text }];
  }

  private shapeFault(cells: string[]): Fault | undefined {
    const { width, headings, delimiter, columns } = this.layout;
    const isShifted =
      cells.length > width || (cells.length > headings.length && cells.slice(headings.length).some(Boolean));
    if (isShifted || cells.length <= (columns.currency ?? -1)) {
      const advice = isShifted ? ` Put quotation marks round a value that holds ${quote(delimiter)}.` : '';
      return new Fault(`The header has ${headings.length} cells, and this row ${cells.length}.${advice}`);
    }
    // The parser keeps an opening quotation mark whose partner is not at the end of a cell.
    if (cells.some((cell) => cell.startsWith('"') && cell.includes('\n') && cell.includes(delimiter))) {
      return new Fault('A quotation mark is not closed, so the lines after it were read as part of this row.');
    }
    return undefined;
  }

  private async eachRow(afterBatch: AfterBatch, take: (row: Row) => void): Promise<void> {
    const { header, delimiter } = this.layout;
    let line = 0;
    for await (const { rows, bytesDone } of this.file.batches(delimiter)) {
      for (const row of rows) {
        line = row.line;
        // Exports that were joined repeat their header.
        if (line <= header.line || header.cells.every((cell, at) => cell === row.cells[at])) continue;
        if (!this.reader.isTotalsRow(row.cells)) take(row);
        else if (this.totalsLines.size < 20) this.totalsLines.add(line);
      }
      if (await afterBatch(bytesDone, line)) return;
    }
  }
}

/** Opens the file for `work`, and names it in what the admin is told. */
export async function withCsvTable<Result>(
  kind: CsvKind,
  request: CsvRequest,
  timeZone: string,
  work: (table: CsvTable) => Promise<Result>,
): Promise<Result> {
  let file: CsvFile | undefined;
  try {
    file = new CsvFile(request.path, request.codePage);
    return await work(new CsvTable(file, kind, request, timeZone));
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${request.path}: ${error.message}`) : error;
  } finally {
    file?.close();
  }
}
