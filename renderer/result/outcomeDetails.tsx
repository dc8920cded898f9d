import type { ReactNode } from 'react';
import type { ImportResult } from '../../shared/imports.ts';
import { IDENTIFIED_BY, OUTCOME_LABELS, type IdentifiedBy, type Outcome } from '../../shared/outcomes.ts';
import { formatBytes, formatCount, shortPaths } from '../ui/format.ts';
import { FigureList } from './FigureList.tsx';

const IDENTIFIED_BY_LABELS: Record<IdentifiedBy, string> = {
  cookie: 'Identified by cookie',
  userName: 'Identified by user name',
  ipAndAgent: 'Identified by address and agent',
  ip: 'Identified by address alone',
};

function rowsOf(result: ImportResult, outcome: Outcome): string[][] {
  if (outcome === 'request') {
    const used = IDENTIFIED_BY.filter((way) => result.identifiedBy[way] > 0);
    return used.map((way) => [IDENTIFIED_BY_LABELS[way], formatCount(result.identifiedBy[way]), '']);
  }
  if (outcome === 'malformed') {
    const shorten = shortPaths(result.files);
    return result.files.flatMap(({ path, malformed }) =>
      malformed.map(({ line, reason }) => [`${shorten(path)}, line ${formatCount(line)}: ${reason}`]),
    );
  }
  return result.rules
    .filter((rule) => rule.outcome === outcome)
    .toSorted((a, b) => b.hits - a.hits)
    .map(({ name, hits, bytes }) => [name, formatCount(hits), result.bytesSent === null ? '' : formatBytes(bytes)]);
}

/** Null when there is nothing to say beyond the count. */
export function outcomeDetails(result: ImportResult, outcome: Outcome): ReactNode {
  const rows = rowsOf(result, outcome);
  return rows.length > 0 ? <FigureList label={`${OUTCOME_LABELS[outcome]} in detail`} rows={rows} /> : null;
}
