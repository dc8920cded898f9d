/** In the order of the side bar and of the shortcuts. */
export const PAGE_NAMES = ['Overview', 'Excludes', 'Crawlers', 'Imports', 'Reports', 'SQL', 'Site'] as const;

export type PageName = (typeof PAGE_NAMES)[number];
