import { isPrivateAddress } from '../../../shared/address.ts';
import { count } from '../../../shared/names.ts';
import { hostMatcher } from '../excludes/hosts.ts';
import { gateways } from './proxy.ts';
import { remembering } from './recentRequests.ts';
import type { Detector } from './traffic.ts';
import { examples, suggestExclusion } from './wording.ts';

const MIN_REQUESTS = 5;
const RANGES = '10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 127.0.0.0/8 169.254.0.0/16 ::1 fc00::/7 fe80::/10'.split(' ');

export const privateRanges: Detector = (traffic) => {
  const isPrivate = remembering(isPrivateAddress);
  // On an intranet, or behind a pool of proxies, private addresses are the audience.
  if (traffic.all.filter(({ client }) => isPrivate(client)).length > traffic.all.length / 2) return [];
  const match = hostMatcher(RANGES.map((name) => ({ id: 0, category: 'host', name, applicationIds: null })));
  const rangeOf = remembering((client: string) => match(client).at(0)?.name);
  const withGateway = new Set(gateways(traffic).keys().map(rangeOf));

  return [...Map.groupBy(traffic.remaining, ({ client }) => rangeOf(client))].flatMap(([range, requests]) => {
    if (range === undefined || withGateway.has(range) || requests.length < MIN_REQUESTS) return [];
    return suggestExclusion(traffic, {
      detector: 'private',
      category: 'host',
      name: range,
      requests: requests.length,
      evidence: `${count(requests.length, 'request')} come from private addresses, usually your own staff or machines: ${examples(requests, 'client')}.`,
    });
  });
};
