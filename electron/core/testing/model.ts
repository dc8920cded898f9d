import * as fc from 'fast-check';
import { FIREFOX, GOOGLEBOT, NINE, SAFARI, sqlTime, type TestHit, type TestSite } from './logs.ts';

// The import rules once more, as plainly as they can be written, to hold the engine against.

export type ModelHit = Required<
  Pick<TestHit, 'client' | 'agent' | 'path' | 'status' | 'userName' | 'cookie' | 'referrer' | 'sent'>
> & {
  time: number;
};

export interface Warehouse {
  hits: string[];
  visits: string[];
  users: number;
}

const TIMEOUT = 1800;
const OUTSIDE = 'https://search.example/';

/** Hits in time order, no two in one second, with gaps on either side of the visit timeout. */
export const trafficArbitrary: fc.Arbitrary<ModelHit[]> = fc
  .array(
    fc.record({
      gap: fc.constantFrom(1, 1, 2, 20, 61, 400, 900, 1799, 1800, 1801, 50_000),
      client: fc.constantFrom('192.0.2.1', '192.0.2.1', '192.0.2.2'),
      agent: fc.constantFrom(FIREFOX, FIREFOX, FIREFOX, SAFARI, GOOGLEBOT, '-'),
      path: fc.constantFrom('/a', '/b', '/c', '/d', '/e.gif'),
      status: fc.constantFrom(200, 200, 200, 304, 404),
      userName: fc.constantFrom('-', '-', '-', 'kim'),
      cookie: fc.constantFrom('-', '-', '-', 'MSCSProfile=A'),
      referrer: fc.constantFrom('-', '-', 'https://www.example.com/a', OUTSIDE),
    }),
    { minLength: 1, maxLength: 60, size: 'max' },
  )
  .map((steps) => {
    let time = NINE;
    return steps.map(({ gap, ...hit }, index) => ({ ...hit, time: (time += gap), sent: 1000 + index }));
  });

function outcomeOf({ agent, path, status }: ModelHit): string {
  if (agent === GOOGLEBOT) return 'crawler';
  if (path.endsWith('.gif')) return 'fileType';
  return status === 404 ? 'status' : 'request';
}

export function modelWarehouse(hits: readonly ModelHit[], referrerStartsVisit = false): Warehouse {
  const sorted = hits.toSorted((a, b) => a.time - b.time);
  const totals = Map.groupBy(
    sorted,
    (hit) => `${sqlTime(hit.time - (hit.time % 900))} ${outcomeOf(hit)} ${hit.status}`,
  );
  const users = Map.groupBy(
    sorted.filter((hit) => outcomeOf(hit) === 'request'),
    (hit) => (hit.cookie !== '-' ? hit.cookie : hit.userName !== '-' ? hit.userName : hit.client + hit.agent),
  );
  const visits: ModelHit[][] = [];
  for (const requests of users.values()) {
    for (const [index, hit] of requests.entries()) {
      const starts =
        index === 0 ||
        hit.time - requests[index - 1].time > TIMEOUT ||
        (referrerStartsVisit && hit.referrer === OUTSIDE);
      if (starts) visits.push([]);
      visits.at(-1)?.push(hit);
    }
  }
  const describe = (visit: ModelHit[]): string => {
    const [first, last] = [visit[0], visit[visit.length - 1]];
    return [
      sqlTime(first.time),
      last.time - first.time,
      visit.length,
      first.path,
      last.path,
      visit.map(({ sent }) => sent),
    ].join(' ');
  };
  return {
    hits: [...totals]
      .map(([key, group]) => `${key} ${group.length} ${group.reduce((sum, { sent }) => sum + sent, 0)}`)
      .sort(),
    visits: visits.map(describe).sort(),
    users: users.size,
  };
}

/** The same figures from the real warehouse, through its public views. */
export function realWarehouse(site: Pick<TestSite, 'values'>): Warehouse {
  const sorted = (sql: string): string[] => (site.values(sql) as string[]).sort();
  return {
    hits: sorted(`SELECT concat_ws(' ', QuarterHour, Outcome, Status, sum(HitsCount), sum(TotalBytesSent)) FROM HitsByOutcome
      GROUP BY QuarterHour, Outcome, Status`),
    visits:
      sorted(`SELECT concat_ws(' ', FirstTimeStamp, Duration, CountOfRequest, EntryPath, ExitPath, group_concat(BytesSent ORDER BY Time))
      FROM VisitInfo FULL JOIN RequestLog USING (VisitNum) GROUP BY VisitNum`),
    users: site.values('SELECT count(*) FROM LogUser')[0] as number,
  };
}
