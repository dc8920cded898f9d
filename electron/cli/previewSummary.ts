import type { ExclusionPreview } from '../../shared/contract/preview.ts';
import { count, withCommas } from '../../shared/names.ts';

export function summarizePreview(preview: ExclusionPreview): string[] {
  const { files, isEstimate, linesRead, hits, requests, matches, requestsLost, top, whyNoMatch } = preview;
  const about = isEstimate ? 'about ' : '';
  const read = `${count(linesRead, 'line')} of ${count(files, 'log')}`;
  return [
    `It matches ${about}${withCommas(matches)} of ${count(hits, 'hit')}.`,
    `It would lose ${about}${withCommas(requestsLost)} of ${count(requests, 'request')}.`,
    ...top.map((match) => `${withCommas(match.hits).padStart(13)}  ${match.value}`),
    ...(whyNoMatch ? [whyNoMatch] : []),
    isEstimate ? `Estimate from a sample: ${read}. Add --full to count exactly.` : `Exact: all ${read}.`,
  ];
}
