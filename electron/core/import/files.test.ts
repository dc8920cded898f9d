import Database from 'better-sqlite3';
import fs, { appendFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { combined, NINE, steadyHits, TestSite, w3c, w3cLine } from '../testing/logs.ts';

const stateOf = async (site, path) =>
  (await site.call('imports.inspect', { siteIds: [site.config.id], paths: [path] }))[0];

test('a file that is no log is listed as skipped in a folder, and as unreadable when named', async () => {
  const site = await TestSite.create();
  const path = site.write('logs/notes.txt', 'Renew the certificate\n');
  expect((await stateOf(site, dirname(path))).state).toBe('skipped');
  expect((await stateOf(site, path)).state).toBe('unreadable');
});

describe('a file is known by its content', () => {
  test('again, renamed, copied or compressed it adds nothing; grown it adds its new lines', async () => {
    const site = await TestSite.create();
    const path = site.write('logs/access.log', w3c(steadyHits(500)));
    expect(await stateOf(site, path)).toMatchObject({
      state: 'new',
      format: 'W3C extended',
      firstTime: NINE,
      lastTime: NINE + 4990,
    });
    expect((await site.importPaths([path, site.write('logs/copy.log', w3c(steadyHits(500)))])).lines).toBe(500);
    expect(await site.importPaths([path])).toMatchObject({
      lines: 0,
      status: 'completed',
      files: [{ status: 'unchanged' }],
    });
    expect((await stateOf(site, path)).state).toBe('imported');

    appendFileSync(path, `${w3cLine({ path: '/new' })}broken\n`);
    renameSync(path, `${path}.1`);
    expect((await stateOf(site, `${path}.1`)).state).toBe('grown');
    site.write('logs/old/access.log.gz', gzipSync(w3c(steadyHits(500))));
    site.write('logs/access.log', w3c(steadyHits(3, 10, 600)));
    const result = await site.importPaths([join(site.directory, 'logs')]);
    expect(result).toMatchObject({ lines: 5, outcomes: { request: 4, malformed: 1 } });
    expect(result.files.flatMap(({ malformed }) => malformed.map(({ line }) => line))).toEqual([504]);
  });

  test('one changed byte in the middle makes it another file', async () => {
    const site = await TestSite.create();
    const text = w3c(steadyHits(2000));
    await site.import(text);
    expect((await site.import(text.replace('/page1000 ', '/PAGE1000 '))).outcomes).toMatchObject({
      request: 1,
      overlap: 1999,
    });
  });

  test('equal lines in one file are all hits, and another site takes the file too', async () => {
    const site = await TestSite.create();
    const path = site.write('a.log', w3c([{}]));
    await site.importPaths([path]);
    appendFileSync(path, w3cLine({}).repeat(2));
    expect((await site.importPaths([path])).outcomes.request).toBe(2);
    await site.addSite({ name: 'Mirror' });
    expect((await site.importPaths([path], { siteIds: null })).outcomes.request).toBe(3);
    expect(site.count('LogUser')).toBe(2);
  });

  test('an older, shorter copy adds nothing', async () => {
    const site = await TestSite.create();
    await site.import(w3c(steadyHits(2, 1)));
    await site.import(w3c(steadyHits(9, 1)));
    for (const length of [1, 2, 3, 5]) await site.import(w3c(steadyHits(length, 1)));
    expect(site.count('RequestLog')).toBe(9);
  });

  test('a last line without a line end is taken once if it is whole, and otherwise waits', async () => {
    const site = await TestSite.create();
    const text = combined(steadyHits(3));
    const cut = text.lastIndexOf(' "-"');
    const first = await site.importPaths([site.write('a.log', text.slice(0, cut))]);
    expect(first).toMatchObject({ lines: 2, warnings: [expect.stringContaining('waits')] });
    expect((await site.importPaths([site.write('a.log', text.trimEnd())])).lines).toBe(1);
    expect((await site.importPaths([site.write('a.log', text)])).lines).toBe(0);
  });

  test('in a folder, what is not a log is skipped with a note', async () => {
    const site = await TestSite.create();
    site.write('web/one/u_ex.log', w3c([{}]));
    site.write('web/header.log', w3c([]));
    site.write('web/error.log', '[Mon Mar 02 09:00:00 2026] [core:error] [pid 7] File does not exist\n');
    symlinkSync(site.directory, join(site.directory, 'web/loop'), 'junction');
    const { status, lines, files } = await site.importPaths([site.directory]);
    expect({ status, lines }).toEqual({ status: 'completed', lines: 1 });
    const messageOf = (name) => files.find(({ path }) => path.endsWith(name)).message;
    expect(['error.log', 'header.log', 'warehouse.db'].map(messageOf)).toEqual([
      'It is an error log, not an access log.',
      'It has no data lines yet.',
      "It is one of the workspace's own files.",
    ]);
  });
});

describe('overlap', () => {
  const first = w3c(steadyHits(100));
  const second = w3c(steadyHits(100, 10, 57));
  const third = w3c(steadyHits(5, 10, 900));

  test.each([
    ['discard', 'completed', 162, 43],
    ['importAll', 'completed', 205, 0],
    ['stopImport', 'failed', 105, 0],
    ['stopAll', 'failed', 100, 0],
  ])('with the action %s', async (overlapAction, status, request, overlap) => {
    const site = await TestSite.create({ settings: { overlapAction } });
    site.tuning = { chunkBytes: 2000, commitMilliseconds: 0 };
    const result = await site.importPaths(
      [first, second, third].map((text, index) => site.write(`${index}.log`, text)),
    );
    expect(result).toMatchObject({ status, outcomes: { request, overlap } });
    expect(site.count('RequestLog')).toBe(request);
  });

  test('a run shorter than overlapMinutes is not overlap, unless it is a whole file', async () => {
    const site = await TestSite.create({ settings: { overlapMinutes: 8 } });
    await site.import(first);
    expect((await site.import(second)).outcomes.overlap).toBe(0);
    await site.import(third);
    const joined = w3c([{ path: '/before' }]) + third.replaceAll('\r', '') + w3cLine({ path: '/after' });
    expect((await site.import(joined)).outcomes).toMatchObject({ request: 2, overlap: 5 });
  });

  test('two servers that cover the same time are both imported whole', async () => {
    const site = await TestSite.create();
    await site.import(first);
    const other = steadyHits(100).map((hit, index) => (index % 3 === 0 ? hit : { ...hit, client: '192.0.2.2' }));
    expect((await site.import(w3c(other))).outcomes.request).toBe(100);
  });

  test('deleting the first file gives its share to the second, or says that the second is gone', async () => {
    const site = await TestSite.create();
    const { importId } = await site.import(first);
    const path = site.write('second.log', second);
    await site.importPaths([path]);
    rmSync(path);
    const { warnings } = await site.call('deletion.run', { kind: 'import', importId });
    expect(warnings).toEqual([expect.stringContaining(path)]);
    expect((await site.import(second)).outcomes.request).toBe(43);
  });
});

describe('locks', () => {
  function lockFile(path, times) {
    const { openSync } = fs;
    let left = times;
    const spy = vi.spyOn(fs, 'openSync').mockImplementation((opened, ...rest) => {
      if (opened === path && left-- > 0) throw Object.assign(new Error('sharing violation'), { code: 'EBUSY' });
      return openSync(opened, ...rest);
    });
    syncBuiltinESMExports();
    onTestFinished(() => (spy.mockRestore(), syncBuiltinESMExports()));
  }

  test.each([
    [{ retryCount: 1 }, 'completed', 2],
    [{ retryCount: 0 }, 'failed', 1],
    [{ retryCount: 0, retryExhaustAction: 'stop' }, 'failed', 0],
  ])('a file that is locked once, with %o', async (settings, status, lines) => {
    const site = await TestSite.create({ settings });
    const paths = [site.write('a.log', w3c([{}])), site.write('b.log', w3c([{ path: '/b' }]))];
    lockFile(paths[0], 1);
    expect(await site.importPaths(paths)).toMatchObject({ status, lines });
  });

  test('a locked warehouse is retried, and a second import is told of the first', async () => {
    const site = await TestSite.create();
    const other = new Database(site.workspace.warehouse.name).exec('BEGIN IMMEDIATE');
    await expect(site.import(w3c([{}]), { retryCount: 0 })).rejects.toThrow('Another program has locked the warehouse');
    const waiting = site.import(w3c([{}]));
    await expect(site.import(w3c([{}]))).rejects.toThrow('Another import or task is writing');
    other.close();
    expect((await waiting).lines).toBe(1);
  });
});
