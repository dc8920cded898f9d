import type { ReviewRequest, RuleReview } from '../../../shared/contract/preview.ts';
import { UserError } from '../../../shared/errors.ts';
import { checkExclusionName, ruleKey } from '../../../shared/exclusionNames.ts';
import { pendingRules } from '../admin/pendingRules.ts';
import type { Context } from '../handler.ts';
import { coversOf, includesScope } from './ruleCoverage.ts';
import { rulesInForce } from './rulesInForce.ts';

export function reviewRules({ siteId, exclusions: given }: ReviewRequest, { workspace }: Context): RuleReview[] {
  const exclusions = given.map((exclusion) => {
    const checked = checkExclusionName(exclusion.category, exclusion.name, []);
    if ('problem' in checked) throw new UserError(checked.problem);
    return { ...exclusion, ...checked };
  });
  const site = pendingRules(workspace, siteId, { exclusions });
  const covers = coversOf(site);
  const past = rulesInForce(workspace.warehouse, siteId);
  const pastByKey = past && Map.groupBy(past, ruleKey);
  const everywhere = site.applications.map(({ id }) => id);
  return exclusions.map((rule, index) => ({
    category: rule.category,
    name: rule.name,
    coveredBy: covers[index],
    wasInForce:
      pastByKey &&
      (pastByKey.get(ruleKey(rule)) ?? []).some(({ applicationIds }) =>
        includesScope(applicationIds, rule.applicationIds ?? everywhere),
      ),
  }));
}
