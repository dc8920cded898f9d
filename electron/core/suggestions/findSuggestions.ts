import type { Suggestion } from '../../../shared/contract/suggestions.ts';
import type { Db } from '../database.ts';
import type { SiteRules } from '../siteRules.ts';
import { listBlocks } from '../warehouse/blocks.ts';
import { REQUESTS } from '../warehouse/factTables.ts';
import { emptyAgents } from './emptyAgents.ts';
import { healthChecks } from './healthChecks.ts';
import { ownDomain } from './ownDomain.ts';
import { privateRanges } from './privateRanges.ts';
import { proxy } from './proxy.ts';
import { newestBlocks, readRequests } from './recentRequests.ts';
import { robotsReaders } from './robotsReaders.ts';
import { staticFiles } from './staticFiles.ts';
import { trafficOf } from './traffic.ts';

const DETECTORS = [proxy, ownDomain, healthChecks, robotsReaders, emptyAgents, privateRanges, staticFiles];

interface Found {
  suggestions: Suggestion[];
  examined: number;
  total: number;
}

/** The side bar asks after every change. Block IDs are never reused, so they stand for the data. */
const lastAnswers = new WeakMap<Db, { question: string; found: Found }>();

/** Those that concern the most requests come first. */
export function findSuggestions(db: Db, site: SiteRules): Found {
  return db.transaction(() => {
    const blocks = listBlocks(db, REQUESTS, site.id);
    if (blocks.length === 0) return { suggestions: [], examined: 0, total: 0 };
    const question = JSON.stringify([blocks, site]);
    const last = lastAnswers.get(db);
    if (last?.question === question) return last.found;

    const traffic = trafficOf(site, readRequests(db, newestBlocks(blocks)));
    const byChange = Map.groupBy(
      DETECTORS.flatMap((detect) => detect(traffic)),
      ({ change }) => JSON.stringify(change).toLowerCase(),
    );
    const found = {
      suggestions: [...byChange.values()].map(([first]) => first).sort((a, b) => b.requests - a.requests),
      examined: traffic.all.length,
      total: blocks.reduce((sum, { rowCount }) => sum + rowCount, 0),
    };
    lastAnswers.set(db, { question, found });
    return found;
  })();
}
