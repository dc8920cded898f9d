import type { SuggestedChange, Suggestion, suggestionChannels } from '../../../shared/contract/suggestions.ts';
import { UserError } from '../../../shared/errors.ts';
import type { SiteConfig, SitePatch } from '../../../shared/site.ts';
import { sameName } from '../../../shared/topology.ts';
import { applyPatch } from '../admin/applyPatch.ts';
import { pendingRules } from '../admin/pendingRules.ts';
import { changeSite } from '../admin/sites.ts';
import type { Handlers } from '../handler.ts';
import type { Workspace } from '../workspace.ts';
import { findSuggestions } from './findSuggestions.ts';

function choose(workspace: Workspace, siteId: number, ids: string[]): Suggestion[] {
  const { suggestions } = findSuggestions(workspace.warehouse, pendingRules(workspace, siteId));
  const chosen = ids.map((wanted) => {
    const suggestion = suggestions.find(({ id }) => sameName(id, wanted));
    if (suggestion) return suggestion;
    throw new UserError(`There is no suggestion "${wanted}". The settings may already cover it.`);
  });
  return [...new Set(chosen)];
}

function patchFor(site: SiteConfig, change: SuggestedChange): SitePatch {
  if ('exclusion' in change) return { exclusions: [...site.exclusions, change.exclusion] };
  if ('siteDomain' in change) return { settings: { siteDomains: [...site.settings.siteDomains, change.siteDomain] } };
  return { settings: change };
}

export const suggestionHandlers: Handlers<typeof suggestionChannels> = {
  'suggestions.list'({ siteId }, { workspace }) {
    const { suggestions, ...counts } = findSuggestions(workspace.warehouse, pendingRules(workspace, siteId));
    const select = workspace.admin.prepare('SELECT s_SuggestionID FROM DismissedSuggestions WHERE i_SiteID = ?');
    const dismissedIds = new Set(select.pluck().all(siteId));
    return {
      open: suggestions.filter(({ id }) => !dismissedIds.has(id)),
      dismissed: suggestions.filter(({ id }) => dismissedIds.has(id)),
      ...counts,
    };
  },

  'suggestions.accept'({ siteId, ids }, { workspace }) {
    const chosen = choose(workspace, siteId, ids);
    changeSite(workspace, siteId, (saved, newId) =>
      chosen.reduce((site, { change }) => applyPatch(site, patchFor(site, change), newId), saved),
    );
    return chosen;
  },

  'suggestions.dismiss'({ siteId, ids, dismissed }, { workspace }) {
    const chosen = choose(workspace, siteId, ids);
    const write = workspace.admin.prepare(
      dismissed
        ? 'INSERT OR IGNORE INTO DismissedSuggestions VALUES (?, ?)'
        : 'DELETE FROM DismissedSuggestions WHERE i_SiteID = ? AND s_SuggestionID = ?',
    );
    for (const { id } of chosen) write.run(siteId, id);
    return chosen;
  },
};
