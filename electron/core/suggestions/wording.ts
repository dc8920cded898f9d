import { withCommas } from '../../../shared/names.ts';
import type { Suggestion } from '../../../shared/contract/suggestions.ts';
import { CATEGORY_HELP, checkExclusionName } from '../../../shared/exclusionNames.ts';
import type { ExcludeCategory } from '../../../shared/site.ts';
import type { SeenRequest } from './recentRequests.ts';
import { commonest, type Traffic } from './traffic.ts';

const EXAMPLES = 3;

export function examples(requests: readonly SeenRequest[], field: 'client' | 'path'): string {
  const values = commonest(requests, field).map(([value]) => value || 'no logged address');
  const more = values.length > EXAMPLES ? ` and ${withCommas(values.length - EXAMPLES)} more` : '';
  return values.slice(0, EXAMPLES).join(', ') + more;
}

export function percent(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}

interface Finding extends Pick<Suggestion, 'evidence' | 'requests'> {
  detector: string;
  category: ExcludeCategory;
  name: string;
}

/** None if the name could not be saved, is already listed, or is log text that would act as a wildcard. */
export function suggestExclusion({ site }: Traffic, { detector, category, name, ...facts }: Finding): Suggestion[] {
  const checked = checkExclusionName(category, name, site.exclusions);
  if ('problem' in checked || /[*?]/.test(name)) return [];
  return [
    {
      id: `${detector}:${checked.name}`,
      title: `Exclude the ${CATEGORY_HELP[category].label.toLowerCase()} ${checked.name}`,
      ...facts,
      change: { exclusion: { category, name: checked.name, applicationIds: null } },
    },
  ];
}
