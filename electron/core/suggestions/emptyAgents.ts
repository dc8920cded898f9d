import { count } from '../../../shared/names.ts';
import type { SeenRequest } from './recentRequests.ts';
import { commonest, type Detector } from './traffic.ts';
import { examples, suggestExclusion } from './wording.ts';

const MIN_REQUESTS = 10;
const FEW_ADDRESSES = 5;

const hasNoAgent = ({ agent }: SeenRequest): boolean => agent === '';

/** No crawler rule matches an empty agent, so this offers the addresses that send nothing else. */
export const emptyAgents: Detector = (traffic) => {
  const { all, byClient } = traffic;
  const empty = all.filter(hasNoAgent);
  const busiest = commonest(empty, 'client').slice(0, FEW_ADDRESSES);
  const ofBusiest = busiest.reduce((sum, [, { length }]) => sum + length, 0);
  // Empty agents in most requests, or from all over, mean a log without the field.
  if (empty.length > all.length / 2 || ofBusiest < empty.length / 2) return [];

  const remaining = new Set(traffic.remaining.filter(hasNoAgent).map(({ client }) => client));
  return busiest.flatMap(([client, requests]) => {
    if (requests.length < MIN_REQUESTS || !remaining.has(client) || !byClient.get(client)?.every(hasNoAgent)) return [];
    return suggestExclusion(traffic, {
      detector: 'no-agent',
      category: 'host',
      name: client,
      requests: requests.length,
      evidence: `All its ${count(requests.length, 'request')} lack a user agent, which every browser sends. It asks for ${examples(requests, 'path')}.`,
    });
  });
};
