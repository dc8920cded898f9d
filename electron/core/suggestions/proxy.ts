import { count } from '../../../shared/names.ts';
import type { SeenRequest } from './recentRequests.ts';
import { distinct, type Detector, type Traffic } from './traffic.ts';
import { examples, percent } from './wording.ts';

const FORWARDED_FIELD = 'X-Forwarded-For';
const MIN_REQUESTS = 20;
const MIN_AGENTS = 5;
/** Low, because a load balancer has several addresses. */
const MIN_SHARE = 0.05;

/** The addresses that pass on the requests of many people. Excluding one would lose them all. */
export function gateways({ all, byClient }: Traffic): Map<string, SeenRequest[]> {
  const isGateway = ([client, requests]: [string, SeenRequest[]]): boolean =>
    client !== '' &&
    requests.length >= Math.max(MIN_REQUESTS, all.length * MIN_SHARE) &&
    distinct(requests, 'agent') >= MIN_AGENTS;
  return new Map(byClient.entries().filter(isGateway));
}

export const proxy: Detector = (traffic) => {
  const requests = [...gateways(traffic).values()].flat();
  if (traffic.site.settings.clientAddressField !== '' || requests.length <= traffic.all.length / 2) return [];
  return [
    {
      id: `proxy:${FORWARDED_FIELD}`,
      title: `Take client addresses from ${FORWARDED_FIELD}`,
      evidence:
        `${percent(requests.length, traffic.all.length)} of requests, with ${count(distinct(requests, 'agent'), 'user agent')}, ` +
        `come from ${examples(requests, 'client')}. That looks like a proxy, which hides the visitors' own addresses. ` +
        'The server must log the field.',
      requests: requests.length,
      change: { clientAddressField: FORWARDED_FIELD },
    },
  ];
};
