import type { ReportRequest } from '../../../shared/contract/reports.ts';
import { UserError } from '../../../shared/errors.ts';
import { REPORTS, type Report, type VisitSummary } from '../../../shared/reports.ts';
import { HIT_TOTALS } from '../warehouse/factTables.ts';
import { CATALOGUE } from './catalogue.ts';
import type { Definition } from './definition.ts';
import { listVisits } from './drillDown.ts';
import { describeScope, type ReportScope } from './reportScope.ts';
import { scanFacts } from './scan.ts';

type Choice = Pick<ReportRequest, 'name' | 'by' | 'limit'>;

function define(scope: ReportScope, { name, by }: Choice): Definition {
  const { title, by: variants }: { title: string; by: readonly string[] } = REPORTS[name];
  if (by !== undefined && !variants.includes(by)) {
    const choices = variants.length > 0 ? `Choose one of: ${variants.join(', ')}.` : 'It has only one form.';
    throw new UserError(`${title} cannot be shown by "${by}". ${choices}`);
  }
  return CATALOGUE[name](scope, by ?? variants[0]);
}

export function runReport(scope: ReportScope, choice: Choice): Report {
  const { name, limit = Infinity } = choice;
  const body = define(scope, choice).run(limit);
  const isBlank = body.rowCount === 0 && scanFacts(scope, HIT_TOTALS, []).next().done;
  const notes = isBlank ? ['No hits have been imported for this period.'] : [...body.notes];
  if (scope.isWidened) notes.push('The period was widened to whole quarter hours, which is how hits are kept.');
  return { name, title: REPORTS[name].title, subtitle: describeScope(scope), ...body, notes };
}

export function visitsBehind(
  scope: ReportScope,
  choice: Choice,
  drillKey: string,
): { visits: VisitSummary[]; count: number } {
  const { drill } = define(scope, choice);
  if (!drill) throw new UserError(`${REPORTS[choice.name].title} counts hits, which belong to no visit.`);
  return listVisits(drill(drillKey));
}
