import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { closeSync, cpSync, fsyncSync, openSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ADMIN_MIGRATIONS } from '../electron/core/admin/schema.ts';
import { WAREHOUSE_MIGRATIONS } from '../electron/core/warehouse/schema/migrations.ts';
import { readSite, saveSite } from '../electron/core/admin/sites.ts';
import { Workspace } from '../electron/core/workspace.ts';
import type { Exclusion } from '../shared/site.ts';
import { cached, cachedLog } from './cache.ts';
import {
  duckDbScripts,
  excludeOffice,
  LAUNCHER,
  uncounted,
  winnowImport,
  type Contender,
  type Race,
} from './contenders.ts';
import { allNew, allRequests, gzipped, inSmallFiles, longShape, shopLog } from './derivedLogs.ts';
import { analysers, gunzip } from './peers.ts';
import type { FormatName } from './traffic/formats.ts';
import { shopShape } from './traffic/shape.ts';
import { windowImport } from './window.ts';

const SMALL_FILES = 2000;

function againstDuckDb(log: string, format: FormatName = 'w3c'): Contender[] {
  return [winnowImport(log), duckDbScripts(log, [`${format}.sql`, 'import.sql'])];
}

/** 200 of each category. None matches, so the work and the counts stay the same. */
async function addThousandRules(directory: string): Promise<void> {
  await excludeOffice(directory);
  const workspace = new Workspace(directory);
  const rules = Array.from({ length: 200 }, (_, n): Omit<Exclusion, 'applicationIds'>[] => [
    { category: 'host', name: [`172.20.${n}.0/24`, `172.21.${n}.7`, `*.office${n}.example`][n % 3] },
    { category: 'fileType', name: `.x${n}` },
    { category: 'fileExpression', name: [`/internal${n}`, `*/draft-${n}/*`, `test${n}?.aspx`][n % 3] },
    { category: 'query', name: `debug${n}=*` },
    { category: 'crawler', name: `Probe${n}*Monitor` },
  ]);
  const added = rules.flat().map((rule) => ({ ...rule, applicationIds: null }));
  saveSite(workspace, 1, { exclusions: [...readSite(workspace.admin, 1).exclusions, ...added] });
  workspace.close();
}

/** Copies a cached workspace that holds this log, and waits for the disk so that the timed run need not. */
function copyOfWorkspaceWith(log: string): (directory: string) => Promise<void> {
  const original = cached(`${basename(log)}-workspace-${schemaDigest()}`, (path) => {
    for (const args of [
      ['exclude', 'add', 'host', '10.1.0.0/16'],
      ['import', log],
    ]) {
      execFileSync('node', [LAUNCHER, '--workspace', path, ...args], { stdio: 'ignore' });
    }
  });
  return async (directory) => {
    cpSync(original, directory, { recursive: true });
    const file = openSync(join(directory, 'warehouse.db'), 'r+');
    fsyncSync(file);
    closeSync(file);
  };
}

function schemaDigest(): string {
  return hash('sha1', WAREHOUSE_MIGRATIONS.join() + ADMIN_MIGRATIONS.join()).slice(0, 8);
}

export const IMPORT_RACES: Race[] = [
  {
    name: 'w3c',
    description: 'an IIS log with cookies, into a new workspace',
    prepare: ({ lines, log }) => againstDuckDb(log ?? shopLog(lines)),
  },
  {
    name: 'combined',
    description: 'the same traffic as an Apache combined log',
    prepare({ lines, log = cachedLog('combined', shopShape(lines)) }) {
      return [...againstDuckDb(log, 'combined'), ...analysers(log)];
    },
  },
  {
    name: 'window',
    description: 'the IIS log through the window, from the click on Import to the result',
    prepare: ({ lines }) => [windowImport(shopLog(lines)), winnowImport(shopLog(lines), 'the command line')],
  },
  {
    name: 'gzip',
    description: 'the IIS log gzipped',
    prepare({ lines }) {
      const log = gzipped(shopLog(lines));
      return [winnowImport(log), winnowImport(shopLog(lines), 'the plain log'), gunzip(log)];
    },
  },
  {
    name: 'small-files',
    description: `the IIS log as ${SMALL_FILES} files`,
    prepare: ({ lines }) => [winnowImport(inSmallFiles(lines, SMALL_FILES)), winnowImport(shopLog(lines), 'one file')],
  },
  {
    name: 'all-requests',
    description: 'every line a request',
    prepare: ({ lines }) => againstDuckDb(allRequests(lines)),
  },
  { name: 'all-new', description: 'every URL and agent new', prepare: ({ lines }) => againstDuckDb(allNew(lines)) },
  {
    name: 'json',
    description: "the same traffic as nginx's JSON lines",
    prepare: ({ lines }) => againstDuckDb(cachedLog('json', shopShape(lines)), 'json'),
  },
  {
    name: 'rules',
    description: '1,000 more exclusions',
    prepare: ({ lines }) => [
      winnowImport(shopLog(lines), 'Winnow', addThousandRules),
      winnowImport(shopLog(lines), 'the defaults'),
    ],
  },
  {
    name: 'ten-times',
    description: 'ten times the lines',
    prepare: ({ lines }) => [
      winnowImport(cachedLog('w3c', longShape(lines))),
      uncounted(winnowImport(shopLog(lines), 'a tenth')),
    ],
  },
  {
    name: 'day-added',
    description: 'the next day, added to a warehouse of ten times the lines',
    prepare({ lines }) {
      const long = longShape(lines);
      const firstDay = Temporal.PlainDate.from(long.firstDay).add({ days: long.days }).toString();
      const day = cachedLog('w3c', { ...long, firstDay, days: 1, lines: Math.round(long.lines / long.days) });
      return [
        uncounted(winnowImport(day, 'Winnow', copyOfWorkspaceWith(cachedLog('w3c', long)))),
        winnowImport(day, 'an empty warehouse'),
      ];
    },
  },
  {
    name: 'nothing-new',
    description: `${SMALL_FILES} files that have all been imported`,
    prepare({ lines }) {
      const folder = inSmallFiles(lines, SMALL_FILES);
      return [
        uncounted(winnowImport(folder, 'Winnow', copyOfWorkspaceWith(folder))),
        winnowImport(folder, 'their import'),
      ];
    },
  },
];
