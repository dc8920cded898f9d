import { DuckDBInstance } from '@duckdb/node-api';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { ReportFilter } from '../../../shared/contract/reports.ts';
import { NINE, steadyHits, TestSite, w3c } from '../testing/logs.ts';

const VIEWS = { requests: ['RequestLog', 'Time'], visits: ['VisitInfo', 'FirstTimeStamp'] } as const;

async function duckRows(sql: string) {
  const instance = await DuckDBInstance.create(':memory:', { autoinstall_known_extensions: 'false' });
  const connection = await instance.connect();
  const rows = (await connection.runAndReadAll(sql)).getRowsJS();
  connection.closeSync();
  instance.closeSync();
  return rows;
}

/** Exports, checks that DuckDB reads what the view has where the condition holds, and returns the number of rows. */
async function exportLike(site: TestSite, table: keyof typeof VIEWS, filter: Partial<ReportFilter>, where = 'true') {
  const [view, time] = VIEWS[table];
  const file = join(site.directory, `${table}.parquet`);
  const count = await site.call('parquet.export', { siteId: site.config.id, ...filter, table, file });
  const clock = `strftime(epoch_ms(epoch_ms(${time})), '%Y-%m-%d %H:%M:%S')`;
  const read = await duckRows(`SELECT * REPLACE (${clock} AS ${time}) FROM '${file}' ORDER BY ${time}`);
  const stored = site.workspace.warehouse.prepare(`SELECT * FROM ${view} WHERE ${where} ORDER BY ${time}`);
  expect(read).toEqual(stored.raw().safeIntegers().all());
  expect(read).toHaveLength(count);
  return count;
}

test('DuckDB reads the rows of the views, with their types', async () => {
  const site = await TestSite.create({ settings: { timeZone: 'Asia/Kolkata' } });
  await site.import(
    w3c([
      { path: '/caf%C3%A9/%F0%9F%8C%BE', query: 'a=1', sent: 5_000_000_000, referrer: 'https://example.org/' },
      { time: NINE + 60, sent: '-', userName: 'buyer' },
    ]),
  );
  expect(await exportLike(site, 'requests', {})).toBe(2);
  expect(await exportLike(site, 'visits', {})).toBe(2);
  const types = await duckRows(`DESCRIBE FROM '${join(site.directory, 'requests.parquet')}'`);
  expect(Object.fromEntries(types)).toMatchObject({
    Time: 'TIMESTAMP WITH TIME ZONE',
    Path: 'VARCHAR',
    BytesSent: 'BIGINT',
    UserKey: 'BIGINT',
  });
});

test('the filter picks the site, the application and the period', async () => {
  const applications = [
    { name: 'Root', root: '/' },
    { name: 'Store', root: '/store' },
  ].map((fields) => ({ ...fields, host: '', truncateTopDirectory: false }));
  const site = await TestSite.create({ applications });
  const log = w3c([{}, { time: NINE + 10, path: '/store/a' }, { time: NINE + 7200 }]);
  await site.import(log);
  await site.import(log, { siteIds: [(await site.addSite({ name: 'Other' })).id] });
  const shop = `SiteName = 'Shop'`;
  const store = { applicationId: site.config.applications[1].id };
  const period = { from: NINE + 10, to: NINE + 7200 };
  expect(await exportLike(site, 'requests', {}, shop)).toBe(3);
  expect(await exportLike(site, 'requests', store, `${shop} AND Application = 'Store'`)).toBe(1);
  expect(await exportLike(site, 'visits', store, `${shop} AND CountOfRequest = 2`)).toBe(1);
  expect(await exportLike(site, 'requests', period, `${shop} AND Path = '/store/a'`)).toBe(1);
  expect(await exportLike(site, 'visits', period, 'false')).toBe(0);
});

test('a long export goes group by group, and a cancelled one leaves the older file', async () => {
  const site = await TestSite.create();
  await site.import(w3c(steadyHits(50_001)));
  const request = { siteId: site.config.id, table: 'requests', file: site.write('out/a.parquet', 'older') } as const;
  const controller = new AbortController();
  const cancelling = { signal: controller.signal, onExportProgress: () => controller.abort() };
  await expect(site.call('parquet.export', request, cancelling)).rejects.toThrow('cancelled');
  expect(readdirSync(join(site.directory, 'out'))).toEqual(['a.parquet']);
  expect(readFileSync(request.file, 'utf8')).toBe('older');

  const steps: string[] = [];
  await site.call('parquet.export', request, { onExportProgress: ({ done, total }) => steps.push(`${done}/${total}`) });
  expect(steps).toEqual(['50000/50001', '50001/50001']);
  expect(await duckRows(`SELECT count(*), count(DISTINCT Path) FROM '${request.file}'`)).toEqual([[50_001n, 50_001n]]);
});
