import type { ReactNode } from 'react';
import type { ImportResult } from '../../shared/imports.ts';
import { OUTCOME_LABELS, type Outcome } from '../../shared/outcomes.ts';
import { formatBytes, formatCount, shortPaths } from '../ui/format.ts';
import { FigureList } from './FigureList.tsx';

function rowsOf(result: ImportResult, outcome: Outcome): string[][] {
  if (outcome === 'request') return [];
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
