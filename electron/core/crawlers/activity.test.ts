import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TestCli } from '../../cli/testing/runCli.ts';
import { GOOGLEBOT, NINE, TestSite, w3c } from '../testing/logs.ts';

const DAY = 86_400;
const WITHOUT_BYTES = `#Fields: date time cs-uri-stem cs(User-Agent)
2026-03-03 09:00:00 / Googlebot/2.1
2026-03-03 09:00:01 / GPTBot/1.2
`;

test('activity sums hits, and tells unlogged bytes from none', async () => {
  const site = await TestSite.create();
  const ofSite = { siteId: site.config.id };
  expect(await site.call('crawlers.activity', ofSite)).toBeNull();
  await site.import(w3c([{ agent: GOOGLEBOT }, { agent: GOOGLEBOT, time: NINE + 4 * DAY }, { time: NINE + 5 * DAY }]));
  await site.import(WITHOUT_BYTES);
  expect((await site.call('crawlers.activity', ofSite))?.crawlers).toMatchObject([
    {
      name: 'Googlebot',
      hits: 3,
      bytes: 200,
      hitsWithoutBytes: 1,
      lastSeen: NINE + 4 * DAY,
      trend: [1, 1, 0, 0, 1, 0],
      agents: [
        { agent: GOOGLEBOT, hits: 2 },
        { agent: 'Googlebot/2.1', hits: 1 },
      ],
    },
    { name: 'GPTBot', hits: 1, bytes: null },
  ]);

  writeFileSync(site.workspace.crawlerFile, '[Monitoring]\nAcmeProbe\n');
  const { crawlers, problem } = await site.call('crawlers.review', ofSite);
  expect(problem).toContain('line 2');
  expect(crawlers.map(({ name }) => name)).toContain('Googlebot');
});

test('the command line restores a kind and lists those seen', { timeout: 60_000 }, async () => {
  const site = await TestSite.create();
  await site.import(WITHOUT_BYTES);
  const cli = new TestCli(site.workspace.directory);
  await cli.json('crawlers', 'restore', '--kind', 'ai');
  expect(await cli.json('crawlers', 'list', '--seen')).toMatchObject([
    { name: 'Googlebot', state: 'Excluded', hits: 1 },
    { name: 'GPTBot', state: 'Restored', hits: 1 },
  ]);
});
