import * as fc from 'fast-check';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FIREFOX, NINE, TestSite, w3c } from '../testing/logs.ts';
import { modelWarehouse, realWarehouse } from '../testing/model.ts';

const HITS = Array.from({ length: 24_000 }, (_, index) => ({
  time: NINE + index * 7,
  client: `192.0.2.${(index * index) % 251}`,
  agent: FIREFOX,
  path: index % 3 ? `/p${index % 50}` : '/a.gif',
  status: 200,
  userName: '-',
  cookie: '-',
  referrer: '-',
  sent: index,
}));
const WHOLE = modelWarehouse(HITS);

/** The second file repeats half of the first, and the third comes before both. */
function writeLogs(site) {
  const logs = [w3c(HITS.slice(6000, 18_000)), gzipSync(w3c(HITS.slice(12_000))), w3c(HITS.slice(0, 6000))];
  return logs.map((content, index) => site.write(`${index}.log`, content));
}

async function expectConsistent(site) {
  const imports = await site.call('imports.list', {});
  const requests = imports.reduce((sum, { outcomes }) => sum + outcomes.request, 0);
  expect(site.count('RequestLog')).toBe(requests);
  expect(site.values('SELECT total(CountOfRequest) FROM VisitInfo')).toEqual([requests]);
  expect(site.values(`SELECT total(HitsCount) FROM HitsByOutcome WHERE Outcome = 'request'`)).toEqual([requests]);
  return imports;
}

test('imports that are killed at random moments lose nothing and double nothing', async () => {
  const site = await TestSite.create();
  const paths = writeLogs(site);
  for (const delay of await fc.sample(fc.nat(120), { seed: 7, numRuns: 8 })) {
    const child = spawn(process.execPath, [
      join(import.meta.dirname, '../testing/importUntilKilled.ts'),
      site.workspace.directory,
      ...paths,
    ]);
    const exited = once(child, 'exit');
    await Promise.race([once(child.stdout, 'data'), exited]);
    await wait(delay);
    child.kill('SIGKILL');
    await exited;
    await expectConsistent(site);
  }
  expect((await site.importPaths(paths)).status).toBe('completed');
  expect((await expectConsistent(site)).map(({ status }) => status)).toContain('interrupted');
  expect(realWarehouse(site)).toEqual(WHOLE);
});

test('a cancelled import keeps what it has, and the next finishes it', async () => {
  const site = await TestSite.create();
  const paths = writeLogs(site);
  site.tuning = { workers: 1, chunksAhead: 4, chunkBytes: 300_000 };
  const controller = new AbortController();
  const cancelled = await site.importPaths(
    paths,
    {},
    { signal: controller.signal, onProgress: () => controller.abort() },
  );
  expect(cancelled.status).toBe('cancelled');
  expect(cancelled.lines).toBeGreaterThan(0);
  await expectConsistent(site);
  expect(cancelled.lines + (await site.importPaths(paths)).lines).toBe(30_000);
  expect(realWarehouse(site)).toEqual(WHOLE);
});

test('a full disk fails the import with what was stored whole, and the next finishes it', async () => {
  const site = await TestSite.create();
  const { warehouse } = site.workspace;
  const paths = writeLogs(site);
  site.tuning = { chunkBytes: 100_000, commitMilliseconds: 0 };
  await site.call('sync.run', {});
  warehouse.pragma(`max_page_count = ${warehouse.pragma('page_count', { simple: true }) + 60}`);
  const failed = await site.importPaths(paths);
  expect(failed).toMatchObject({ status: 'failed', errors: [expect.stringContaining('disk may be full')] });
  expect(failed.outcomes.request).toBe(site.count('RequestLog'));
  warehouse.pragma('max_page_count = 1000000');
  await site.importPaths(paths);
  await expectConsistent(site);
  expect(realWarehouse(site)).toEqual(WHOLE);
});
