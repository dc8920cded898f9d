import type { CsvKind, CsvPreview } from '../../../shared/commerce.ts';
import type { CsvRequest } from '../../../shared/contract/commerce.ts';
import { readSite } from '../admin/sites.ts';
import type { Context } from '../handler.ts';
import { pauseFor } from '../pause.ts';
import { Fault } from './cells.ts';
import { withCsvTable } from './csvTable.ts';

const SHOWN_ROWS = 50;
/** The survey goes past these only while something is in question. */
const SURVEYED_LINES = 5000;

export function previewCsv(kind: CsvKind, request: CsvRequest, { workspace, signal }: Context): Promise<CsvPreview> {
  const { timeZone } = readSite(workspace.admin, request.siteId).settings;
  const pause = pauseFor(signal);
  return withCsvTable(kind, request, timeZone, async (table) => {
    const layout = { headings: table.layout.headings, columns: table.columns };
    const questions = table.layoutQuestions();
    if (questions.length > 0) return { ...layout, questions, titles: [], rows: [], notes: [] };

    await table.survey(async (_bytes, line) => {
      await pause();
      return line > SURVEYED_LINES && table.conclude().questions.every(({ about }) => about === 'codePage');
    });
    const conclusion = table.conclude();
    const rows: CsvPreview['rows'] = [];
    await table.read(
      () => rows.length >= SHOWN_ROWS,
      (line, values) =>
        rows.push(
          values instanceof Fault ? { line, reason: values.reason } : { line, cells: table.reader.show(values) },
        ),
    );
    return { ...layout, ...conclusion, rows: rows.slice(0, SHOWN_ROWS), notes: table.notes() };
  });
}
