import type { ReportRequest } from '../../../shared/contract/reports.ts';
import type { Report, ReportName } from '../../../shared/reports.ts';
import type { SitePatch } from '../../../shared/site.ts';
import { TestSite, w3c, type TestHit } from './logs.ts';

type Options = Partial<ReportRequest>;

export async function siteWith(hits: readonly TestHit[], patch: SitePatch = {}): Promise<TestSite> {
  const site = await TestSite.create(patch);
  await site.import(w3c(hits));
  return site;
}

export function report(site: TestSite, name: ReportName, options: Options = {}): Promise<Report> {
  return site.call('reports.run', { siteId: site.config.id, name, ...options });
}

/** Each row's cells under the keys, joined with spaces. */
export async function lines(site: TestSite, name: ReportName, keys: string, options: Options = {}): Promise<string[]> {
  const { rows } = await report(site, name, options);
  return rows.map((row) =>
    keys
      .split(' ')
      .map((key) => String(row[key]))
      .join(' '),
  );
}

export function seconds(utc: string): number {
  return Date.parse(`${utc}Z`) / 1000;
}
