import type { ImportResult } from '../../shared/imports.ts';
import { formatBytes } from '../ui/format.ts';
import type { Stat } from '../ui/Stats.tsx';

/** A log without the field is neither a zero nor part of a complete sum. */
export function bytesSentStat(results: ImportResult[]): Stat {
  const logged = results.flatMap(({ bytesSent }) => bytesSent ?? []);
  if (logged.length === 0) return { label: 'Bytes sent', value: 'Not logged' };
  const isPartial = results.some(({ missingFields }) => missingFields.some(({ field }) => field === 'bytesSent'));
  return {
    label: isPartial ? 'Bytes sent, where logged' : 'Bytes sent',
    value: formatBytes(logged.reduce((sum, bytes) => sum + bytes, 0)),
  };
}
