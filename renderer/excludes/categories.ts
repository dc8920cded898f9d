import { CATEGORY_HELP } from '../../shared/exclusionNames.ts';
import { EXCLUDE_CATEGORIES } from '../../shared/site.ts';

export const CATEGORY_OPTIONS = EXCLUDE_CATEGORIES.map(
  (category) => [category, CATEGORY_HELP[category].plural] as const,
);
