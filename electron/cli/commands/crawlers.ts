import type { Command } from 'commander';
import type { CrawlerVerdict } from '../../../shared/crawlers.ts';
import { UserError } from '../../../shared/errors.ts';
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

async function setRestored(session: Session, name: string, restored: boolean): Promise<void> {
  const site = await session.editSite(async ({ id, restoredCrawlers }) => {
    const matches = (await session.call('crawlers.list', { siteId: id })).filter((each) => sameName(each.name, name));
    const crawler = matches.find(({ origin }) => origin === 'default');
    if (!crawler) {
      const hint =
        restored && matches.length === 0 ? 'crawlers list' : `exclude ${restored ? 'remove' : 'add'} crawler`;
      throw new UserError(`The default crawler list has no entry named "${name}". Try "winnow ${hint}".`);
    }
    const others = restoredCrawlers.filter((each) => !sameName(each, name));
    return { restoredCrawlers: restored ? [...others, crawler.name] : others };
  });
  await session.report(site.restoredCrawlers, `Later imports will ${restored ? 'include' : 'exclude'} ${name}.`);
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
    .action(async (search: string = '') => {
      const { id, settings } = await session.site();
      const crawlers = (await session.call('crawlers.list', { siteId: id })).filter(({ name, kind, pattern }) =>
        [name, kind, pattern].some((text) => text.toLowerCase().includes(search.toLowerCase())),
      );
      await session.list(
        crawlers,
        ['Name', 'Kind', 'State', 'Pattern'],
        ({ name, kind, origin, restored, pattern }) => {
          const isSwitchedOn = origin === 'added' || settings.excludeCrawlers;
          return [name, kind, restored ? 'restored' : isSwitchedOn ? 'excluded' : 'imported', pattern];
        },
      );
    });

  group
    .command('restore <name>')
    .description('import a crawler of the default list after all')
    .action((name: string) => setRestored(session, name, true));

  group
    .command('exclude <name>')
    .description('exclude a restored crawler again')
    .action((name: string) => setRestored(session, name, false));
}
