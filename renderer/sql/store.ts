import { create } from 'zustand';
import { SQL_PAGE_ROWS, type SqlPage } from '../../shared/contract/sql.ts';
import { messageOf } from '../../shared/errors.ts';
import { SQL_EXAMPLES } from '../../shared/sqlExamples.ts';
import { bridge, request } from '../api.ts';
import { showError, showSuccess } from '../app/store.ts';
import { fileName, plural } from '../ui/format.ts';

export interface SqlResult extends SqlPage {
  /** The query as it was run; the editor may have changed since. */
  query: string;
  /** Null until the last page has been seen. */
  rowCount: number | null;
  milliseconds: number;
}

interface SqlState {
  text: string;
  result: SqlResult | null;
  busy: 'Running' | 'Exporting' | 'Cancelling' | null;
  problem: { severity: 'error' | 'info'; text: string } | null;
}

/** Outside the page, so that a query goes on while another page is shown. */
export const useSql = create<SqlState>(() => ({
  text: Object.values(SQL_EXAMPLES)[0],
  result: null,
  busy: null,
  problem: null,
}));

bridge.onEvent(({ type }) => type === 'workspaceChanged' && useSql.setState({ result: null, problem: null }));

async function whileBusy(busy: 'Running' | 'Exporting', work: () => Promise<void>): Promise<void> {
  if (useSql.getState().busy) return;
  useSql.setState({ busy, problem: null });
  try {
    await work();
  } catch (error) {
    const cancelled =
      busy === 'Running' ? 'The query was cancelled.' : 'The export was cancelled. No file was written.';
    useSql.setState((state) => ({
      problem:
        state.busy === 'Cancelling'
          ? { severity: 'info', text: cancelled }
          : { severity: 'error', text: messageOf(error) },
    }));
  } finally {
    useSql.setState({ busy: null });
  }
}

async function readPage(query: string, page: number | 'last', knownCount: number | null): Promise<void> {
  const start = performance.now();
  const answer = await request('sql.run', { query, page });
  const rowsSoFar = answer.offset + answer.rows.length;
  const rowCount = !answer.hasMore ? rowsSoFar : knownCount && knownCount > rowsSoFar ? knownCount : null;
  useSql.setState({ result: { ...answer, query, rowCount, milliseconds: performance.now() - start } });
}

export function runQuery(): Promise<void> {
  return whileBusy('Running', () => {
    useSql.setState({ result: null });
    return readPage(useSql.getState().text, 0, null);
  });
}

export function turnPage({ query, offset, rowCount }: SqlResult, to: 'first' | 'last' | 1 | -1): Promise<void> {
  const page = typeof to === 'number' ? offset / SQL_PAGE_ROWS + to : to === 'first' ? 0 : to;
  return whileBusy('Running', () => readPage(query, page, rowCount));
}

export function exportResult({ query }: SqlResult, format: 'csv' | 'json'): Promise<void> {
  return whileBusy('Exporting', async () => {
    const purpose = format === 'csv' ? 'exportSqlCsv' : 'exportSqlJson';
    const file = await request('app.chooseFile', { purpose, name: 'Query result' });
    if (!file) return;
    const rows = await request('sql.export', { query, format, file });
    showSuccess(`Exported ${plural(rows, 'row')} to ${fileName(file)}.`);
  });
}

export function cancelSql(): void {
  if (!useSql.getState().busy) return;
  useSql.setState({ busy: 'Cancelling' });
  request('app.stop', { lane: 'sql' }).catch(showError);
}
