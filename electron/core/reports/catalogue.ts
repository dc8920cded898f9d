import type { ReportName } from '../../../shared/reports.ts';
import { browsers, devices, systems } from './agents.ts';
import { agents, hosts } from './clients.ts';
import { buyerVisits, visitsByUser } from './commerce.ts';
import type { Define } from './definition.ts';
import { newAndReturning } from './newAndReturning.ts';
import { directories, pages } from './pages.ts';
import { queryStrings } from './queryStrings.ts';
import { referrers } from './referrers.ts';
import { crawlers, failingUrls, status } from './server.ts';
import { slowestPages } from './slowestPages.ts';
import { bandwidth, summaryHitCounts, usage } from './traffic.ts';
import { entryPages, exitPages, paths } from './visitPages.ts';
import { visitDepth, visitLength } from './visitSizes.ts';

export const CATALOGUE: Record<ReportName, Define> = {
  'summary-hit-counts': summaryHitCounts,
  bandwidth,
  usage,
  pages,
  directories,
  'entry-pages': entryPages,
  'exit-pages': exitPages,
  paths,
  'query-strings': queryStrings,
  referrers,
  browsers,
  systems,
  devices,
  hosts,
  agents,
  'visit-length': visitLength,
  'visit-depth': visitDepth,
  'new-and-returning': newAndReturning,
  'visits-by-user': visitsByUser,
  'buyer-visits': buyerVisits,
  crawlers,
  status,
  'failing-urls': failingUrls,
  'slowest-pages': slowestPages,
};
