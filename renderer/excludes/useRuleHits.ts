import { useMemo } from 'react';
import type { Outcome } from '../../shared/outcomes.ts';
import { useRequest } from '../app/useRequest.ts';

type HitsOf = (outcome: Outcome, name: string) => number | null;

const keyOf = (outcome: Outcome, name: string): string => `${outcome} ${name.toLowerCase()}`;

/** The hits that a rule or crawler has taken from the site's imports; null while there are none to count in. */
export function useRuleHits(siteId: number): HitsOf {
  const totals = useRequest('imports.ruleTotals', { siteId }).value;
  return useMemo(() => {
    const hits = Map.groupBy(totals ?? [], ({ outcome, name }) => keyOf(outcome, name));
    return (outcome, name) =>
      hits.size === 0 ? null : (hits.get(keyOf(outcome, name)) ?? []).reduce((sum, total) => sum + total.hits, 0);
  }, [totals]);
}
