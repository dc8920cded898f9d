import {
  FIELDS,
  FIELDS_OF,
  type CsvChoices,
  type CsvKind,
  type Field,
  type Question,
} from '../../../shared/commerce.ts';
import { UserError } from '../../../shared/errors.ts';
import { printable } from '../classify/decoding.ts';
import { quote } from './cells.ts';
import type { CsvFile, Row } from './csvFile.ts';
import { distinctNames, foldName, matchingColumns } from './headings.ts';
import { MAX_COLUMNS } from './profileColumns.ts';

export interface Layout {
  delimiter: string;
  header: Row;
  /** Distinct, and never empty. */
  headings: string[];
  /** How many cells a row may have: more than the header, where rows end in a delimiter. */
  width: number;
  columns: Partial<Record<Field, number>>;
  questions: Question[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_HEADING = 128;
/** A number, a date, an address or a GUID. */
const LOOKS_LIKE_DATA = /^[-+]?\d[\d\s.,:/-]*$|\w@\w|^\{?[\da-f]{8}-/i;

function namedColumn(headings: string[], name: string): number {
  const exact = headings.indexOf(name);
  return exact >= 0 ? exact : headings.findIndex((heading) => (foldName(heading) || heading) === foldName(name));
}

/** The row, under any delimiter, that names most fields. Of equals, the first of those that are as wide as the next. */
function findHeader(file: CsvFile, kind: CsvKind, choices: CsvChoices): { delimiter: string; rows: Row[] } {
  const declared = /^"?sep=(.)"?[,;\t]*[\r\n]/i.exec(file.head)?.[1];
  const fields = FIELDS_OF[kind].map(([field]) => field);
  let best = { score: -1, delimiter: ',', rows: [] as Row[] };
  for (const delimiter of declared ? [declared] : DELIMITERS) {
    const rows = file.firstRows(delimiter).slice(declared ? 1 : 0);
    for (const [at, { cells }] of rows.entries()) {
      if (cells.length > MAX_COLUMNS) throw new UserError(`It has more than ${MAX_COLUMNS} columns. Remove some.`);
      const named = fields.filter((field) => {
        const name = choices.columns?.[field];
        return (name && namedColumn(cells, name) >= 0) || matchingColumns(kind, field, cells).length > 0;
      }).length;
      const isTable = cells.filter(Boolean).length > 1;
      const fitsNext = isTable && cells.length === rows[at + 1]?.cells.length;
      const isWords = !cells.some((cell) => LOOKS_LIKE_DATA.test(cell));
      // A cell of data that happens to read "user" must not outrank a header that names nothing known.
      const credit = isWords || named > 1 || at === 0 ? named : 0;
      const score = credit * 4 + Number(isTable) * 2 + Number(fitsNext && isWords);
      if (score > best.score) best = { score, delimiter, rows: rows.slice(at) };
    }
  }
  if (best.rows.length === 0) {
    throw new UserError(
      file.head.trim() ? 'Its first row has a stray quotation mark, or is over 1 MiB.' : 'It is empty.',
    );
  }
  if (best.score < 4 && best.rows[0].cells.some((cell) => LOOKS_LIKE_DATA.test(cell))) {
    throw new UserError('It has no header row. Add a first row that names the columns.');
  }
  return best;
}

function matchColumns(kind: CsvKind, choices: CsvChoices, layout: Layout): void {
  const { header, headings, columns, questions } = layout;
  const listed = `Line ${header.line} has ${headings.slice(0, 30).map(quote).join(', ')}.`;
  const chosen = Object.values(choices.columns ?? {}).map((name) => (name ? namedColumn(headings, name) : -1));
  for (const [field, need] of FIELDS_OF[kind]) {
    const name = choices.columns?.[field];
    const ask = (text: string): number => questions.push({ about: field, text });
    const { label } = FIELDS[field];
    if (name) {
      const at = namedColumn(headings, name);
      if (at >= 0) columns[field] = at;
      else ask(`There is no column ${quote(name)} for ${label}. ${listed}`);
    } else if (name === undefined || need === 'required') {
      const taken = [...chosen, ...Object.values(columns)];
      const free = header.cells.map((cell, at) => (taken.includes(at) ? '' : cell));
      const found = matchingColumns(kind, field, free);
      if (found.length === 1) columns[field] = found[0];
      else if (found.length > 1) ask(`Is ${label} in ${found.map((at) => quote(headings[at])).join(' or ')}?`);
      else if (need !== 'optional') ask(`Which column holds ${label}? ${listed}`);
    }
  }
}

export function findLayout(file: CsvFile, kind: CsvKind, choices: CsvChoices): Layout {
  if (file.head.slice(0, 1024).includes('\0')) {
    throw new UserError(
      'It is not CSV text. Save a workbook as "CSV UTF-8"; for UTF-16 without a byte order mark, choose code page 1200.',
    );
  }
  const { delimiter, rows } = findHeader(file, kind, choices);
  const [header, ...sample] = rows;
  const names = header.cells.map(
    (cell, at) => printable(cell.replace(/\s+/g, ' ')).slice(0, MAX_HEADING).toWellFormed() || `Column ${at + 1}`,
  );
  const padded = sample.filter(({ cells }) => cells.length > names.length && cells.at(-1) === '');
  const width = padded.length > 0 && padded.length === sample.length ? padded[0].cells.length : names.length;
  const layout = { delimiter, header, headings: distinctNames(names), width, columns: {}, questions: [] };
  matchColumns(kind, choices, layout);
  return layout;
}
