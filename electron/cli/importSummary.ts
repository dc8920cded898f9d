import { IDENTIFICATION_LABELS, ticketNotes, ticketSummary } from '../../shared/identification.ts';
import type { FileResult, ImportResult } from '../../shared/imports.ts';
import { count, withCommas } from '../../shared/names.ts';
import { IDENTIFIED_BY, OUTCOME_LABELS, OUTCOMES } from '../../shared/outcomes.ts';

const MALFORMED_LINES_SHOWN = 3;

export function summarizeImport(result: ImportResult, title = `Import ${result.importId} ${result.status}`): string[] {
  const { seconds, lines, outcomes, files } = result;
  const filesThat = (state: FileResult['status']): number => files.filter((file) => file.status === state).length;
  const headline = `${title}: ${count(lines, 'line')} from ${count(filesThat('imported'), 'file')}`;
  const summary = [`${headline} in ${seconds.toFixed(1)} s.`];
  if (filesThat('unchanged') > 0) summary.push(`${count(filesThat('unchanged'), 'file')} had nothing new.`);
  if (lines === 0) return summary;

  const shares = OUTCOMES.toReversed()
    .filter((outcome) => outcome === 'request' || outcomes[outcome] > 0)
    .map((outcome) => {
      const amount = withCommas(outcomes[outcome]).padStart(13);
      const percent = ((100 * outcomes[outcome]) / lines).toFixed(1).padStart(7);
      return `  ${OUTCOME_LABELS[outcome].padEnd(22)}${amount}${percent}%`;
    });
  return [
    ...summary,
    ...shares,
    `${count(result.visits, 'visit')} by ${count(result.users, 'user')}.`,
    ...summarizeIdentification(result),
  ];
}

function summarizeIdentification(result: ImportResult): string[] {
  const { identifiedBy, tickets, outcomes } = result;
  if (outcomes.request === 0) return [];
  const ways = IDENTIFIED_BY.filter((way) => identifiedBy[way] > 0).map(
    (way) => `${IDENTIFICATION_LABELS[way].toLowerCase()} ${withCommas(identifiedBy[way])}`,
  );
  return [
    `Requests identified by: ${ways.join(', ')}.`,
    ticketSummary(tickets),
    ...ticketNotes(result, { key: 'with "winnow key add"', trust: 'with "winnow set trustQueryTickets true"' }),
  ];
}

export function importWarnings({ warnings, files, missingFields }: ImportResult): string[] {
  const notes = files.flatMap(({ path, status, message, malformed }) => [
    ...(status === 'skipped' && message && !warnings.some((warning) => warning.includes(path))
      ? [message.includes(path) ? message : `${path}: ${message}`]
      : []),
    ...malformed.slice(0, MALFORMED_LINES_SHOWN).map(({ line, reason }) => `${path}, line ${line}: ${reason}`),
  ]);
  return [...warnings, ...notes, ...missingFields.map(({ advice }) => advice)];
}
