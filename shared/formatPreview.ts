import type { FormatPreview, PreviewHit } from './contract/formats.ts';
import { count } from './names.ts';

export const PREVIEW_TITLES: Record<keyof PreviewHit, string> = {
  time: 'Time',
  client: 'Client',
  user: 'User',
  method: 'Method',
  path: 'Path',
  query: 'Query',
  status: 'Status',
  bytes: 'Bytes',
  referrer: 'Referrer',
  agent: 'Agent',
};
export const PREVIEW_FIELDS = Object.keys(PREVIEW_TITLES) as (keyof PreviewHit)[];

export function previewCell(hit: PreviewHit, field: keyof PreviewHit, timeZone: string): string {
  if (field !== 'time') return String(hit[field] ?? '') || '-';
  const time = Temporal.Instant.fromEpochMilliseconds(Math.floor(hit.time) * 1000).toZonedDateTimeISO(timeZone);
  return time.toPlainDateTime().toString().replace('T', ' ');
}

export function fittingLines({ lines }: FormatPreview): number {
  return lines.filter((line) => 'hit' in line).length;
}

export function summarizePreview(preview: FormatPreview, timeZone: string): string {
  const fit = `${fittingLines(preview)} of ${count(preview.lines.length, 'line')} parsed.`;
  return `${fit} An import reads this log as: ${preview.readAs}. Times are in ${timeZone}.`;
}
