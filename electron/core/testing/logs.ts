import type { ImportRequest } from '../../../shared/contract/imports.ts';
import type { ImportResult } from '../../../shared/imports.ts';
import type { SiteConfig, SitePatch } from '../../../shared/site.ts';
import type { Context } from '../handler.ts';
import type { ImportTuning } from '../import/importRun.ts';
import { runImport } from '../import/runImport.ts';
import { TestWorkspace } from './testWorkspace.ts';

export const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:141.0) Gecko/20100101 Firefox/141.0';
export const SAFARI =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Safari/605.1.15';
export const GOOGLEBOT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';
/** 2026-03-02 09:00:00 UTC, a Monday. */
export const NINE = Date.UTC(2026, 2, 2, 9) / 1000;

const DEFAULT_HIT = {
  time: NINE as number | string,
  client: '192.0.2.1',
  userName: '-',
  method: 'GET',
  path: '/',
  query: '-',
  status: 200,
  sent: 100,
  agent: FIREFOX,
  cookie: '-',
  referrer: '-',
  host: 'www.example.com',
  port: 443,
  milliseconds: 5,
};

/** `time` is seconds since 1970, or "YYYY-MM-DD HH:MM:SS" in UTC. */
export type TestHit = Partial<typeof DEFAULT_HIT>;

export const W3C_HEADER =
  '#Version: 1.0\r\n#Fields: date time c-ip cs-username cs-method cs-uri-stem cs-uri-query sc-status sc-bytes cs(User-Agent) cs(Cookie) cs(Referer) cs-host s-port time-taken\r\n';

export function sqlTime(time: number | string): string {
  return typeof time === 'string' ? time : new Date(time * 1000).toISOString().slice(0, 19).replace('T', ' ');
}

export function w3cLine(given: TestHit): string {
  const hit = { ...DEFAULT_HIT, ...given };
  const { client, userName, method, path, query, status, sent, agent, cookie, referrer, host, port, milliseconds } =
    hit;
  const values = [
    client,
    userName,
    method,
    path,
    query,
    status,
    sent,
    agent,
    cookie,
    referrer,
    host,
    port,
    milliseconds,
  ];
  return `${sqlTime(hit.time)} ${values.map((value) => String(value).replaceAll(' ', '+')).join(' ')}\r\n`;
}

export function w3c(hits: readonly TestHit[]): string {
  return W3C_HEADER + hits.map(w3cLine).join('');
}

export function combined(hits: readonly TestHit[]): string {
  const line = (given: TestHit): string => {
    const hit = { ...DEFAULT_HIT, ...given };
    const [, day, month, year, clock] = new Date(`${sqlTime(hit.time)}Z`).toUTCString().split(' ');
    const target = hit.query === '-' ? hit.path : `${hit.path}?${hit.query}`;
    const request = `"${hit.method} ${target} HTTP/1.1" ${hit.status} ${hit.sent}`;
    return `${hit.client} - ${hit.userName} [${day}/${month}/${year}:${clock} +0000] ${request} "${hit.referrer}" "${hit.agent}"\n`;
  };
  return hits.map(line).join('');
}

/** One page request every `step` seconds, each for a page of its own. */
export function steadyHits(count: number, step = 10, first = 0): TestHit[] {
  return Array.from({ length: count }, (_, index) => ({
    time: NINE + (first + index) * step,
    path: `/page${first + index}`,
  }));
}

/** A workspace with one site, to import into. */
export class TestSite extends TestWorkspace {
  config!: SiteConfig;
  tuning: ImportTuning = {};
  private files = 0;

  static async create(patch: SitePatch = {}): Promise<TestSite> {
    const site = new TestSite();
    site.config = await site.addSite(patch);
    return site;
  }

  async save(patch: SitePatch): Promise<void> {
    this.config = await this.call('sites.save', { siteId: this.config.id, patch });
  }

  context(changes: Partial<Context> = {}): Context {
    return { workspace: this.workspace, signal: new AbortController().signal, onProgress() {}, ...changes };
  }

  importPaths(
    paths: string[],
    request: Partial<ImportRequest> = {},
    context: Partial<Context> = {},
  ): Promise<ImportResult> {
    return runImport({ siteIds: [this.config.id], paths, ...request }, this.context(context), { tuning: this.tuning });
  }

  /** Writes the content to a file of its own, and imports that. */
  import(content: string | Uint8Array, request: Partial<ImportRequest> = {}): Promise<ImportResult> {
    return this.importPaths([this.write(`logs/${++this.files}.log`, content)], request);
  }

  count(table: string): number {
    return this.values(`SELECT count(*) FROM ${table}`)[0] as number;
  }

  /** The outcome of each hit, when it is imported alone. */
  async outcomesOf(hits: readonly TestHit[]): Promise<string[]> {
    const outcomes: string[] = [];
    for (const hit of hits) {
      const result = await this.import(w3c([hit]));
      outcomes.push(
        Object.entries(result.outcomes)
          .flatMap(([outcome, count]) => (count > 0 ? outcome : []))
          .join(),
      );
    }
    return outcomes;
  }
}
