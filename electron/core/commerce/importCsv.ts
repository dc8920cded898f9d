import {
  CSV_KINDS,
  describeBadRow,
  FIELDS,
  type BadRow,
  type CsvKind,
  type CsvResult,
  type Question,
} from '../../../shared/commerce.ts';
import type { CsvRequest } from '../../../shared/contract/commerce.ts';
import { UserError } from '../../../shared/errors.ts';
import { OUTCOMES, zeroCounts } from '../../../shared/outcomes.ts';
import { readSite } from '../admin/sites.ts';
import type { Context } from '../handler.ts';
import { pauseFor } from '../pause.ts';
import { atomicTask } from '../warehouse/atomicTask.ts';
import { Fault } from './cells.ts';
import { withCsvTable, type AfterBatch, type CsvTable } from './csvTable.ts';

const LISTED_BAD_ROWS = 1000;
const CACHE_KIB = 128 * 1024;
const PROGRESS_MILLISECONDS = 100;
const OPTIONS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(FIELDS).map(([field, { option }]) => [field, `${option} HEADING`])),
  dateOrder: '--date-order dmy, mdy or ymd',
  decimalMark: '--decimal-mark point or comma',
  codePage: '--code-page, such as 1252 for Western Europe and the Americas',
};

function refuseIfAny(questions: Question[]): void {
  const asked = questions.map(({ about, text }) => `${text} Answer in the dialog, or with ${OPTIONS[about]}.`);
  if (asked.length > 0) throw new UserError(`${asked.join(' ')} Nothing was imported.`);
}

/** Gives what to call after each batch of the first and the second reading, each of which is half of the work. */
function progressOf(
  task: string,
  file: string,
  { size }: CsvTable['file'],
  { signal, onProgress }: Context,
): (reading: 0 | 1) => AfterBatch {
  const pause = pauseFor(signal);
  const start = performance.now();
  let reported = -Infinity;
  return (reading) => async (bytes, lines) => {
    const now = performance.now();
    if (now - reported >= PROGRESS_MILLISECONDS) {
      reported = now;
      const bytesDone = Math.round((reading * size + bytes) / 2);
      const seconds = (now - start) / 1000;
      onProgress({
        task,
        file,
        bytesDone,
        bytesTotal: size,
        seconds,
        lines: reading * lines,
        outcomes: zeroCounts(OUTCOMES),
      });
    }
    await pause();
    return false;
  };
}

export async function importCsv(kind: CsvKind, request: CsvRequest, context: Context): Promise<CsvResult> {
  const { admin, warehouse: db } = context.workspace;
  const { siteId, path } = request;
  const { timeZone } = readSite(admin, siteId).settings;
  const { title } = CSV_KINDS[kind];

  async function store(table: CsvTable): Promise<CsvResult> {
    const afterBatch = progressOf(title, path, table.file, context);
    refuseIfAny(table.layoutQuestions());
    await table.survey(afterBatch(0));
    refuseIfAny(table.conclude().questions);

    const insert = db.prepare(table.reader.prepareTable(db));
    const countRows = db
      .prepare<[number], number>(`SELECT count(*) FROM ${table.reader.table} WHERE SiteID = ?`)
      .pluck();
    const before = countRows.get(siteId) as number;
    const badRows: BadRow[] = [];
    let badRowCount = 0;
    let stored = 0;
    await table.read(afterBatch(1), (line, values) => {
      if (values instanceof Fault) {
        if (++badRowCount <= LISTED_BAD_ROWS) badRows.push({ line, reason: values.reason });
      } else {
        insert.run(siteId, ...values);
        stored++;
      }
    });
    if (stored === 0 && badRowCount > 0) {
      throw new UserError(`No row could be imported. ${badRows.slice(0, 3).map(describeBadRow).join(' ')}`);
    }
    const added = (countRows.get(siteId) as number) - before;
    return { added, updated: stored - added, badRowCount, badRows, columns: table.columns, notes: table.notes() };
  }

  // IDs in no order land all over the table, and a small cache would write each page out many times.
  const usualCache = db.pragma('cache_size', { simple: true });
  db.pragma(`cache_size = -${CACHE_KIB}`);
  return atomicTask(context, title, path, () => withCsvTable(kind, request, timeZone, store)).finally(() =>
    db.pragma(`cache_size = ${usualCache}`),
  );
}
