import type { Command } from 'commander';
import { withActivity, type CrawlerRow, type CrawlerVerdict } from '../../../shared/crawlers.ts';
import { UserError } from '../../../shared/errors.ts';
import { count, findByName } from '../../../shared/names.ts';
import { sameName } from '../../../shared/topology.ts';
import { printable, writeLines } from '../output.ts';
import type { Session } from '../session.ts';

/** Each request compiles the list, so agents are sent many at a time unless someone is typing them. */
const AGENTS_PER_REQUEST = 20_000;

/** Not readline, which also ends a line at a lone carriage return and so would answer it twice. */
async function* batchesOfInputLines(batchSize: number): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let batch: string[] = [];
  let unfinished = '';
  for await (const chunk of process.stdin) {
    const lines = (unfinished + decoder.decode(chunk as Buffer, { stream: true })).split(/\r?\n/);
    unfinished = lines.pop() ?? '';
    batch = batch.concat(lines);
    if (batch.length >= batchSize) yield batch.splice(0);
  }
  unfinished += decoder.decode();
  yield unfinished === '' ? batch : [...batch, unfinished];
}

function formatVerdict({ name, excluded }: CrawlerVerdict): string {
  return excluded ? `crawler\t${printable(name ?? '')}` : 'browser';
}

function namedEntry(crawlers: CrawlerRow[], name: string, restored: boolean): CrawlerRow {
  const matches = crawlers.filter((each) => sameName(each.name, name));
  const crawler = matches.find(({ origin }) => origin === 'default');
  if (crawler) return crawler;
  const hint = restored && matches.length === 0 ? 'crawlers list' : `exclude ${restored ? 'remove' : 'add'} crawler`;
  throw new UserError(`The default crawler list has no entry named "${name}". Try "winnow ${hint}".`);
}

function entriesOfKind(crawlers: CrawlerRow[], kind: string): CrawlerRow[] {
  const defaults = crawlers.filter(({ origin }) => origin === 'default');
  const kinds = [...Map.groupBy(defaults, (each) => each.kind)].map(([name, entries]) => ({ name, entries }));
  return findByName('kind of crawler', kinds, kind).entries;
}

async function setRestored(session: Session, name: string, isKind: boolean, restored: boolean): Promise<void> {
  let names: string[] = [];
  const site = await session.editSite(async ({ id, restoredCrawlers }) => {
    const crawlers = await session.call('crawlers.list', { siteId: id });
    names = (isKind ? entriesOfKind(crawlers, name) : [namedEntry(crawlers, name, restored)]).map((each) => each.name);
    const others = restoredCrawlers.filter((each) => !names.some((chosen) => sameName(each, chosen)));
    return { restoredCrawlers: restored ? [...others, ...names] : others };
  });
  const subject = isKind ? count(names.length, `${name} crawler`) : name;
  await session.report(site.restoredCrawlers, `Later imports will ${restored ? 'include' : 'exclude'} ${subject}.`);
}

async function listCrawlers(session: Session, search: string, onlySeen: boolean): Promise<void> {
  const { id: siteId, settings } = await session.site();
  const rows = await session.call('crawlers.list', { siteId });
  const crawlers = withActivity(rows, await session.call('crawlers.activity', { siteId }), settings.excludeCrawlers)
    .filter(({ activity }) => activity || !onlySeen)
    .filter(({ name, kind, pattern }) =>
      [name, kind, pattern].some((text) => text.toLowerCase().includes(search.toLowerCase())),
    )
    .sort((a, b) => (b.hits ?? 0) - (a.hits ?? 0));
  await session.list(
    crawlers,
    ['Name', 'Kind', 'State', 'Hits', 'Bytes', 'Last seen (UTC)', 'Pattern'],
    ({ name, kind, state, hits, activity, pattern }) => {
      const lastSeen = activity && new Date(activity.lastSeen * 1000).toISOString().slice(0, 16).replace('T', ' ');
      return [name, kind, state.toLowerCase(), hits, activity?.bytes ?? null, lastSeen, pattern];
    },
  );
}

export function addCrawlerCommands(program: Command, session: Session): void {
  const group = program.command('crawlers').description('test user agents, and list, restore and exclude crawlers');

  group
    .command('test')
    .description('read user agents from standard input; print "crawler<TAB>name" or "browser" for each')
    .action(async () => {
      const { id } = await session.site();
      const format = session.options.json
        ? (verdict: CrawlerVerdict) => printable(JSON.stringify(verdict))
        : formatVerdict;
      for await (const agents of batchesOfInputLines(process.stdin.isTTY ? 1 : AGENTS_PER_REQUEST)) {
        await writeLines((await session.call('crawlers.test', { siteId: id, agents })).map(format));
      }
    });

  group
    .command('list [search]')
    .description('list the crawlers, or those whose name, kind or pattern holds the text')
    .option('--seen', 'only those with hits in the imported logs')
    .action((search: string = '', { seen = false }: { seen?: boolean }) => listCrawlers(session, search, seen));

  for (const [verb, description] of [
    ['restore', 'import a crawler of the default list after all'],
    ['exclude', 'exclude a restored crawler again'],
  ]) {
    group
      .command(`${verb} <name>`)
      .description(description)
      .option('--kind', 'the name is that of a whole kind, such as AI')
      .action((name: string, { kind = false }: { kind?: boolean }) =>
        setRestored(session, name, kind, verb === 'restore'),
      );
  }
}
