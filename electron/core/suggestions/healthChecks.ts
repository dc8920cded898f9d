import type { Suggestion } from '../../../shared/contract/suggestions.ts';
import { count } from '../../../shared/names.ts';
import { rulesForValue } from '../../../shared/rulesForValue.ts';
import { fileExpressionMatcher } from '../excludes/fileExpressions.ts';
import { remembering, type SeenRequest } from './recentRequests.ts';
import { distinct, groupedBy, type Detector, type Traffic } from './traffic.ts';
import { examples, suggestExclusion } from './wording.ts';

const MIN_CHECKS = 20;
const MAX_PER_ROUND = 6;
const MIN_SHARE_ON_TIME = 0.8;
/** Of what a rule would take, this much must be checks. */
const MIN_PURITY = 0.95;
/** Each costs a pass over the requests. */
const MAX_PATHS = 10;

/** The seconds between rounds of requests, if that is steady. A monitor can ask several servers in each round. */
function intervalOf(requests: SeenRequest[]): number | null {
  for (let perRound = 1; perRound <= MAX_PER_ROUND && requests.length >= MIN_CHECKS * perRound; perRound++) {
    const gaps = requests.slice(perRound).map(({ time }, index) => time - requests[index].time);
    const median = Float64Array.from(gaps).sort()[gaps.length >> 1];
    const onTime = gaps.filter((gap) => Math.abs(gap - median) <= Math.max(1, median / 20));
    // Below three seconds each, any busy stream is steady to within the second that logs round to.
    if (median >= 3 * perRound && onTime.length >= gaps.length * MIN_SHARE_ON_TIME) return median;
  }
  return null;
}

function splitBy(groups: SeenRequest[][], field: 'agent' | 'path'): SeenRequest[][] {
  return groups
    .filter(({ length }) => length >= MIN_CHECKS)
    .flatMap((requests) => [...groupedBy(requests, field).values()]);
}

function describe(runs: SeenRequest[][]): Pick<Suggestion, 'evidence' | 'requests'> {
  const checks = runs.flat();
  const seconds = intervalOf(runs[0]) ?? 0;
  const interval = seconds < 120 ? count(seconds, 'second') : count(Math.round(seconds / 60), 'minute');
  return {
    requests: checks.length,
    evidence: `${count(checks.length, 'request')} for ${checks[0].path} come every ${interval} from ${examples(checks, 'client')}, like a health check.`,
  };
}

/** An expression also takes what lies below the path, and sees a top directory that was cut off before storing. */
function servesChecksAlone({ site, remaining }: Traffic, name: string, checks: SeenRequest[]): boolean {
  const application = site.applications.find(({ id }) => id === checks[0].applicationId);
  if (name.endsWith('/') || !application || application.truncateTopDirectory) return false;
  const match = fileExpressionMatcher([{ id: 0, category: 'fileExpression', name, applicationIds: null }]);
  const takes = remembering((path: string) => site.applications.some(({ root }) => match(path, root).length > 0));
  const taken = remaining.filter(({ path }) => takes(path));
  return distinct(taken, 'path') === 1 && checks.length >= taken.length * MIN_PURITY;
}

export const healthChecks: Detector = (traffic) => {
  const runs = splitBy(splitBy([...groupedBy(traffic.remaining, 'client').values()], 'agent'), 'path')
    .filter((run) => intervalOf(run) !== null)
    .sort((a, b) => b.length - a.length);

  return [...Map.groupBy(runs, ([{ path }]) => path)].slice(0, MAX_PATHS).flatMap(([path, ofPath]) => {
    const name = rulesForValue({ path }).at(0)?.name;
    if (name && servesChecksAlone(traffic, name, ofPath.flat())) {
      return suggestExclusion(traffic, { detector: 'health', category: 'fileExpression', name, ...describe(ofPath) });
    }
    return ofPath.flatMap((run) => {
      const [{ client }] = run;
      const ofClient = traffic.byClient.get(client) ?? [];
      // A load balancer checks from the address that its visitors come from.
      if (distinct(ofClient, 'agent') > 1 || run.length < ofClient.length * MIN_PURITY) return [];
      return suggestExclusion(traffic, { detector: 'health', category: 'host', name: client, ...describe([run]) });
    });
  });
};
