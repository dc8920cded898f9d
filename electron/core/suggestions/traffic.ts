import type { Suggestion } from '../../../shared/contract/suggestions.ts';
import { firstInScope, Matchers } from '../classify/classifier.ts';
import type { SiteRules } from '../siteRules.ts';
import { remembering, type SeenRequest } from './recentRequests.ts';

/** What the detectors look at. */
export interface Traffic {
  site: SiteRules;
  /** As they were imported. Shares are of these, so that accepting one suggestion does not make up another. */
  all: SeenRequest[];
  byClient: Map<string, SeenRequest[]>;
  /** Those that today's exclusions would still leave. */
  remaining: SeenRequest[];
}

export type Detector = (traffic: Traffic) => Suggestion[];

export function trafficOf(site: SiteRules, all: SeenRequest[]): Traffic {
  const matchers = new Matchers(site);
  const hostRules = remembering(matchers.host);
  const agentRules = remembering(matchers.crawler);
  const tests = new Map(
    site.applications.map((application) => {
      const pathRules = remembering((path: string) => [
        ...matchers.fileType(path),
        ...matchers.fileExpression(path, application.root),
      ]);
      const remains = ({ client, agent, path }: SeenRequest): boolean =>
        !firstInScope(hostRules(client), application) &&
        !firstInScope(agentRules(agent), application) &&
        !firstInScope(pathRules(path), application);
      return [application.id, remains];
    }),
  );
  const remaining = all.filter((request) => tests.get(request.applicationId)?.(request));
  return { site, all, byClient: groupedBy(all, 'client'), remaining };
}

type TextField = 'client' | 'agent' | 'path' | 'referrer';

export function groupedBy(requests: readonly SeenRequest[], field: TextField): Map<string, SeenRequest[]> {
  return Map.groupBy(requests, (request) => request[field]);
}

export function distinct(requests: readonly SeenRequest[], field: TextField): number {
  return new Set(requests.map((request) => request[field])).size;
}

/** Values with their requests, the commonest first. */
export function commonest(requests: readonly SeenRequest[], field: TextField): [string, SeenRequest[]][] {
  return [...groupedBy(requests, field)].sort(([, a], [, b]) => b.length - a.length);
}
