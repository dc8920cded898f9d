import { parse } from 'csv-parse/sync';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { ExportFormat } from '../../../shared/contract/exports.ts';
import type { ReportRequest } from '../../../shared/contract/reports.ts';
import { REPORT_NAMES, REPORTS } from '../../../shared/reports.ts';
import { FIREFOX, NINE, steadyHits, TestSite, w3c } from '../testing/logs.ts';
import { temporaryDirectory } from '../testing/testWorkspace.ts';
import { saveTable } from './table.ts';

const OWN_TAGS =
  'html head meta title style body header h1 p figure figcaption span svg rect text path polyline circle table thead tbody tr th td footer';

async function exported(site: TestSite, format: ExportFormat, request: Omit<ReportRequest, 'siteId'>) {
  const file = join(site.directory, `report.${format}`);
  await site.call('exports.report', { siteId: site.config.id, file, format, ...request });
  return readFileSync(file, 'utf8');
}

describe('tables', () => {
  test.each([
    ['=1+1', "'=1+1"],
    ['+1', "'+1"],
    ['-2', "'-2"],
    ['@SUM(A1)', "'@SUM(A1)"],
    [' =1', "' =1"],
    ['\t=1', '\\u0009=1'],
    ['a\r\n=1', 'a\\u000d\\u000a=1'],
    ['/a;=1', `"/a;'=1"`],
    ['Bot; +http://example.com', '"Bot; +http://example.com"'],
    ['/café,"x"', '"/café,""x"""'],
    [-2.5, '-2.5'],
    [-9007199254740993n, '-9007199254740993'],
    [null, ''],
  ])('CSV writes %o as %s', async (cell, text) => {
    const path = join(temporaryDirectory(), 'table.csv');
    await saveTable({ columns: ['=a', 'b'], rows: [[cell, 1]] }, 'csv', path);
    expect(readFileSync(path, 'utf8')).toBe(`\ufeff'=a,b\n${text},1\n`);
  });

  test.each([0, 1, 1000, 2001])('JSON of %i rows reads back', async (length) => {
    const path = join(temporaryDirectory(), 'table.json');
    const rows = Array.from({ length }, (_, index) => [index, '=\u001b"']);
    expect(await saveTable({ columns: ['a', 'a'], rows }, 'json', path)).toBe(length);
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(rows.map(([a, text]) => ({ a, 'a:1': text })));
  });

  test('a failed export leaves the older file, and nothing else', async () => {
    const directory = temporaryDirectory();
    const path = join(directory, 'table.csv');
    writeFileSync(path, 'older');
    function* rows() {
      yield [1];
      throw new Error('Broken');
    }
    await expect(saveTable({ columns: ['a'], rows: rows() }, 'csv', path)).rejects.toThrow('cannot be written');
    expect(readFileSync(path, 'utf8')).toBe('older');
    expect(readdirSync(directory)).toEqual(['table.csv']);
  });
});

describe('reports', () => {
  test('CSV and JSON hold every row, with plain numbers', async () => {
    const site = await TestSite.create();
    await site.import(w3c(steadyHits(1200)));
    const rows = JSON.parse(await exported(site, 'json', { name: 'pages' }));
    expect(rows).toHaveLength(1200);
    expect(parse(await exported(site, 'csv', { name: 'pages' }), { bom: true, columns: true, cast: true })).toEqual(
      rows,
    );
  });

  test('hostile log text becomes neither markup nor a formula', async () => {
    const attack = `"'></title></text></svg><script>alert(1)</script><img/src=x/onerror=alert(1)>`;
    const site = await TestSite.create({
      name: attack,
      queryParameters: [{ name: 'q', multiValued: false, applicationIds: null }],
      exclusions: [{ category: 'crawler', name: '=evil<b>', applicationIds: null }],
    });
    await site.import(
      w3c([
        { path: `/${attack}/`, query: 'q=%3Dcmd()', referrer: `https://${attack}/`, agent: `${FIREFOX} ${attack}` },
        { time: NINE + 1, path: '/a;=cmd()', query: `q=${encodeURIComponent(attack)}`, referrer: 'https://=cmd/' },
        { time: NINE + 2, path: `/gone${attack}/`, status: 404 },
        { time: NINE + 3, agent: '=evil<b>' },
      ]),
    );
    for (const name of REPORT_NAMES) {
      for (const by of [undefined, ...REPORTS[name].by.slice(1)]) {
        const html = await exported(site, 'html', { name, by });
        const tags = new Set([...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag));
        expect([...tags.difference(new Set(OWN_TAGS.split(' ')))], name).toEqual([]);
        expect(html, name).not.toMatch(/"'>|NaN|Infinity|undefined/);
        const cells = parse(await exported(site, 'csv', { name, by }), { bom: true }).flat();
        expect(
          cells.filter((cell) => /(^|;)[=+@-]/.test(cell)),
          name,
        ).toEqual([]);
      }
    }
    expect(await exported(site, 'html', { name: 'pages' })).toContain('&lt;script&gt;alert(1)');
    expect(await exported(site, 'csv', { name: 'query-strings' })).toContain("'=cmd()");
    expect(await exported(site, 'csv', { name: 'crawlers' })).toContain("'=evil<b>");
  });
});
