import { UserError } from '../../../shared/errors.ts';
import { checkExclusionName } from '../../../shared/exclusionNames.ts';
import type { Settings } from '../../../shared/settings.ts';
import type { Exclusion, Scope, SiteConfig, SitePatch } from '../../../shared/site.ts';
import { checkApplication, checkDomain, checkQueryParameter, checkServer } from '../../../shared/topology.ts';
import { formatProblem } from '../formatPreview/checkFormat.ts';

type Kind = 'application' | 'server';

/** The site as the patch leaves it. Throws at the first thing that is wrong. */
export function applyPatch(saved: SiteConfig, patch: SitePatch, newId: (kind: Kind) => number): SiteConfig {
  function withIds<Draft extends { id?: number; name: string }>(
    kind: Kind,
    drafts: Draft[],
    existing: { id: number }[],
  ): (Draft & { id: number })[] {
    const unclaimed = new Set(existing.map(({ id }) => id));
    return drafts.map((draft) => {
      if (draft.id !== undefined && !unclaimed.delete(draft.id)) {
        throw new UserError(`The ${kind} "${draft.name}" is no longer part of this site. Add it again.`);
      }
      return { ...draft, id: draft.id ?? newId(kind) };
    });
  }

  const applications = patch.applications
    ? checkEach(withIds('application', patch.applications, saved.applications), checkApplication)
    : saved.applications;
  const knownIds = new Set(saved.applications.map(({ id }) => id));
  const keptIds = applications.map(({ id }) => id);

  /** A rule that loses its last application goes with it; it must never widen to all of them. */
  function withinApplications<Rule extends { name: string; applicationIds: Scope }>(rule: Rule): Rule[] {
    const scope = rule.applicationIds;
    if (scope === null) return [rule];
    if (scope.length === 0) throw new UserError(`Select at least one application for "${rule.name}".`);
    if (!scope.every((id) => knownIds.has(id))) {
      throw new UserError(`"${rule.name}" applies to an application that this site does not have. Select another.`);
    }
    const applicationIds = keptIds.filter((id) => scope.includes(id));
    return applicationIds.length > 0 ? [{ ...rule, applicationIds }] : [];
  }

  return {
    id: saved.id,
    name: patch.name ?? saved.name,
    settings: mergeSettings(saved.settings, patch.settings ?? {}),
    applications,
    servers: patch.servers ? checkEach(withIds('server', patch.servers, saved.servers), checkServer) : saved.servers,
    exclusions: checkExclusions(patch.exclusions ?? saved.exclusions, saved.exclusions).flatMap(withinApplications),
    queryParameters: checkEach(patch.queryParameters ?? saved.queryParameters, checkQueryParameter).flatMap(
      withinApplications,
    ),
    restoredCrawlers: [...new Set(patch.restoredCrawlers ?? saved.restoredCrawlers)],
  };
}

function checkEach<Item>(items: Item[], check: (item: Item, earlier: Item[]) => Item): Item[] {
  const checked: Item[] = [];
  for (const item of items) checked.push(check(item, checked));
  return checked;
}

function mergeSettings(saved: Settings, changes: NonNullable<SitePatch['settings']>): Settings {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const settings: Settings = { ...saved, ...Object.fromEntries(given) };
  const problem = formatProblem(changes.logFormat ?? '');
  if (problem) throw new UserError(`The log format cannot be used. ${problem}`);
  return {
    ...settings,
    siteDomains: [...new Set(changes.siteDomains?.map(checkDomain).filter(Boolean) ?? saved.siteDomains)],
    goodMethods: [...new Set(settings.goodMethods.map((method) => method.toUpperCase()))],
    goodStatusCodes: [...new Set(settings.goodStatusCodes)],
    clientAddressField: settings.clientAddressField.trim(),
    timeZone: Temporal.Now.zonedDateTimeISO(settings.timeZone).timeZoneId,
  };
}

/** Only new names are checked, so that a long list stays quick to save. */
function checkExclusions(exclusions: Exclusion[], saved: Exclusion[]): Exclusion[] {
  const keyOf = ({ category, name }: Exclusion): string => `${category} ${name}`;
  const unclaimed = new Set(saved.map(keyOf));
  const isSaved = exclusions.map((exclusion) => unclaimed.delete(keyOf(exclusion)));
  const accepted = exclusions.filter((_, index) => isSaved[index]);
  return exclusions.map((exclusion, index) => {
    if (isSaved[index]) return exclusion;
    const checked = checkExclusionName(exclusion.category, exclusion.name, accepted);
    if ('problem' in checked) throw new UserError(checked.problem);
    const named = { ...exclusion, name: checked.name };
    accepted.push(named);
    return named;
  });
}
