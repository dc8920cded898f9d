import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseText } from 'csv-parse/sync';
import { encodingOf } from '../../../shared/codePages.ts';
import { UserError } from '../../../shared/errors.ts';
import { reading } from '../logs/logError.ts';

export interface Row {
  /** Where it starts. A quoted cell can run over several lines. */
  line: number;
  cells: string[];
}

const CHUNK_BYTES = 1 << 16;
const HEAD_BYTES = 1 << 20;
const MAX_ROW_BYTES = 1 << 20;
const HEAD_ROWS = 100;
const DIALECT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  trim: true,
  max_record_size: MAX_ROW_BYTES,
};

/** Numbers the records that it is given in turn, and drops the empty ones. */
class RowCollector {
  nextLine = 1;
  rows: Row[] = [];

  add(cells: string[]): void {
    const line = this.nextLine++;
    let isEmpty = true;
    for (let at = 0; at < cells.length; at++) {
      if (cells[at].includes('\n')) this.nextLine += cells[at].split('\n').length - 1;
      cells[at] = cells[at].trim();
      isEmpty &&= cells[at] === '';
    }
    if (!isEmpty) this.rows.push({ line, cells });
  }
}

/** An open CSV file, which can be read several times and is never held in memory. */
export class CsvFile {
  readonly size: number;
  /** The text of its start. */
  readonly head: string;
  private readonly descriptor: number;
  private readonly encoding: string;

  constructor(path: string, codePage = 'utf-8') {
    if (!reading(() => statSync(path)).isFile()) throw new UserError('It is not a file. Choose a CSV file.');
    this.descriptor = reading(() => openSync(path, 'r'));
    this.size = fstatSync(this.descriptor).size;
    const start = this.read(0, HEAD_BYTES);
    this.encoding = getBOMEncoding(start) ?? (encodingOf(codePage) as string);
    this.head = new TextDecoder(this.encoding).decode(start);
  }

  firstRows(delimiter: string): Row[] {
    const collector = new RowCollector();
    const options = { ...DIALECT, delimiter, to: HEAD_ROWS };
    try {
      parseText(this.head, { ...options, on_record: (cells: string[]) => (collector.add(cells), cells) });
    } catch (error) {
      // The delimiter is only being tried, and the head may end inside a cell. `batches` reports real faults.
      if (!(error instanceof CsvError)) throw error;
    }
    return collector.rows;
  }

  async *batches(delimiter: string): AsyncGenerator<{ rows: Row[]; bytesDone: number }> {
    const decoder = new TextDecoder(this.encoding);
    const collector = new RowCollector();
    const parser = parse({ ...DIALECT, delimiter });
    parser.on('data', (cells: string[]) => collector.add(cells));
    const ended = new Promise<unknown>((resolve) => parser.on('error', resolve).on('end', resolve));
    for (let at = 0, isLast = false; !isLast; at += CHUNK_BYTES) {
      isLast = at + CHUNK_BYTES >= this.size;
      const text = decoder.decode(this.read(at, CHUNK_BYTES), { stream: !isLast });
      const error = await (isLast ? (parser.end(text), ended) : new Promise((resolve) => parser.write(text, resolve)));
      if (error) throw explain(error, collector.nextLine);
      yield { rows: collector.rows.splice(0), bytesDone: Math.min(at + CHUNK_BYTES, this.size) };
    }
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private read(at: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.min(length, this.size - at));
    return bytes.subarray(
      0,
      reading(() => readSync(this.descriptor, bytes, 0, bytes.length, at)),
    );
  }
}

/** The parser's own message quotes the cell, which could be a password. */
function explain(error: unknown, line: number): unknown {
  if (!(error instanceof CsvError)) return error;
  const isLong = error.code === 'CSV_MAX_RECORD_SIZE';
  const cause = `${isLong ? 'is longer than 1 MiB, or ' : ''}has a quotation mark that is out of place or never closed`;
  return new UserError(`The row on line ${line} ${cause}. Mend it, and try again.`);
}
