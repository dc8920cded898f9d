import { expect, test } from 'vitest';
import { TestWorkspace } from '../core/testing/testWorkspace.ts';
import { TestCli } from './testing/runCli.ts';

const LOG = '#Fields: date time cs-uri-stem\n2026-03-02 10:00:00 /a/b.gif\n2026-03-02 10:00:01 /a/c.htm\n';

test('a dry run, a preview and an explanation store nothing', { timeout: 90_000 }, async () => {
  const cli = new TestCli();
  const log = new TestWorkspace().write('a.log', LOG);
  expect((await cli.run('import', '--dry-run', log)).stdout).toContain('Dry run completed, nothing stored: 2 lines');
  expect(await cli.json('site', 'list')).toEqual([]);
  expect((await cli.run('exclude', 'preview', 'fileExpression', '/a')).stderr).toContain('no logs');
  expect((await cli.run('exclude', 'preview', 'fileExpression', '/a', log)).stdout).toMatch(
    /2 of 2 hits.*1 of 1 request/s,
  );
  expect(await cli.json('exclude', 'preview', 'fileType', 'GIF', log)).toMatchObject({ requestsLost: 1 });
  expect((await cli.start(['explain', '-'], LOG).finished).stdout).toMatch(/^Excluded by file type.*\.gif/);
  expect(await cli.json('explain', '--url', '/x', '--status', '404')).toMatchObject({ outcome: 'status' });
  expect((await cli.run('explain')).status).toBe(2);
  expect(await cli.json('imports')).toEqual([]);
});
