import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dispatch } from '../electron/core/dispatch.ts';
import type { Context } from '../electron/core/handler.ts';
import { WAREHOUSE_MIGRATIONS } from '../electron/core/warehouse/schema/migrations.ts';
import { Workspace } from '../electron/core/workspace.ts';
import type { Overview } from '../shared/contract/reports.ts';
import { REPORT_NAMES, REPORTS } from '../shared/reports.ts';
import { duckDbCommand } from './cache.ts';
import { measure, median } from './measure.ts';
import { duckDbQuery, SHOWN_ROWS } from './reportQueries.ts';

const BUDGET_MILLISECONDS = 300;
const SCRIPTS = ['w3c.sql', 'import.sql', 'reports.sql'].map((name) => join(import.meta.dirname, 'sql', name));

/** Kept beside the log, and made again when `recipe` changes. */
async function cached(
  log: string,
  kind: string,
  recipe: string,
  make: (path: string) => Promise<unknown>,
): Promise<string> {
  const path = `${log}.${createHash('sha256').update(recipe).digest('hex').slice(0, 8)}.${kind}`;
  if (!existsSync(path)) {
    console.error(`Building ${path}…`);
    const draft = `${path}.tmp`;
    rmSync(draft, { recursive: true, force: true });
    await make(draft);
    renameSync(draft, path);
  }
  return path;
}

async function inWorkspace<Result>(directory: string, work: (context: Context) => Promise<Result>): Promise<Result> {
  const workspace = new Workspace(directory);
  return work({ workspace, signal: new AbortController().signal, onProgress() {} }).finally(() => workspace.close());
}

async function importLog(log: string, context: Context): Promise<void> {
  const { id: siteId } = await dispatch(
    'sites.add',
    { name: 'Shop', timeZone: 'UTC', classicFileTypes: false },
    context,
  );
  await dispatch(
    'sites.save',
    {
      siteId,
      patch: {
        settings: { ticketEncoding: 'plain' },
        exclusions: [
          ...(await dispatch('sites.get', { siteId }, context)).exclusions,
          { category: 'host', name: '10.1.0.0/16', applicationIds: null },
        ],
        queryParameters: ['q', 'page'].map((name) => ({ name, multiValued: name === 'page', applicationIds: null })),
      },
    },
    context,
  );
  await dispatch('imports.run', { siteIds: [siteId], paths: [log] }, context);
}

/** By DuckDB's own timer, so start-up does not count, and after a run to warm it. */
async function timeDuckDb(log: string, scratch: string, query: string, runs: number): Promise<number> {
  const command = duckDbCommand();
  const database = await cached(log, 'duckdb', SCRIPTS.map((path) => readFileSync(path, 'utf8')).join(), (path) =>
    measure(command, ['-bail', path, ...SCRIPTS.map((script) => `.read '${script}'`)], { BENCH_LOG: log }),
  );
  const statements = query.split(';');
  const repeats = Array.from({ length: runs }, () => statements).flat();
  const script = join(scratch, 'report.sql');
  writeFileSync(script, `.mode trash\n${query};\n.timer on\n${repeats.join(';\n')};\n`);
  const { output } = await measure(command, ['-bail', '-readonly', database, `.read '${script}'`]);
  const seconds = Array.from(output.matchAll(/real ([\d.]+)/g), ([, real]) => Number(real));
  if (seconds.length !== repeats.length) throw new Error(`DuckDB did not time every query:\n${output}`);
  return (
    1000 *
    statements.reduce((sum, _, at) => sum + median(seconds.filter((__, index) => index % statements.length === at)), 0)
  );
}

/** Opens every report for the whole log, as the window does. A report's first run finds none of its texts cached. */
export async function timeReports(
  log: string,
  scratch: string,
  runs: number,
  budget = Number(process.env.BENCH_BUDGET ?? BUDGET_MILLISECONDS),
): Promise<void> {
  const directory = await cached(log, 'workspace', WAREHOUSE_MIGRATIONS.join(), (path) =>
    inWorkspace(path, (context) => importLog(log, context)),
  );
  const slower: string[] = [];
  await inWorkspace(directory, async (context) => {
    const [{ id: siteId }] = await dispatch('sites.list', {}, context);
    const filter = { siteId, ...(await dispatch('reports.span', { siteId }, context)) };
    async function time(title: string, open: () => Promise<unknown>, query: string): Promise<void> {
      const times: number[] = [];
      for (let run = 0; run <= runs; run++) {
        const start = performance.now();
        await open();
        times.push(performance.now() - start);
      }
      const own = median(times.slice(1));
      const duckDb = own > budget ? await timeDuckDb(log, scratch, query, runs) : null;
      if (duckDb !== null && own > duckDb) slower.push(title);
      const shown = (milliseconds: number): string => `${milliseconds.toFixed(0).padStart(5)} ms`;
      console.log(
        `  ${title.padEnd(30)} median ${shown(own)}  first ${shown(times[0])}${duckDb === null ? '' : `  DuckDB ${shown(duckDb)}`}`,
      );
    }

    const openOverview = (): Promise<Overview> => dispatch('reports.overview', filter, context);
    const [step] = (await openOverview()).trend.columns;
    await time('overview', openOverview, duckDbQuery('usage', step.key));
    for (const name of REPORT_NAMES) {
      for (const by of REPORTS[name].by.length > 0 ? REPORTS[name].by : [undefined]) {
        const request = { ...filter, name, by, limit: SHOWN_ROWS };
        await time(
          by ? `${name} by ${by}` : name,
          () => dispatch('reports.run', request, context),
          duckDbQuery(name, by),
        );
      }
    }
  });
  console.log(
    slower.length === 0
      ? `  Each report takes under ${budget} ms, or no longer than DuckDB.`
      : `  Over ${budget} ms, and slower than DuckDB: ${slower.join(', ')}.`,
  );
}
