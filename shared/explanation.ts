import type { Explanation } from './contract/preview.ts';
import { CATEGORY_HELP } from './exclusionNames.ts';
import type { IdentifiedBy, Outcome } from './outcomes.ts';
import type { ShownValues } from './rulesForValue.ts';

export const VERDICTS: Record<Outcome, string> = {
  malformed: 'Malformed line',
  outOfRange: 'Outside the date range',
  overlap: 'Overlap',
  otherSite: 'Belongs to another site',
  host: 'Excluded by host',
  crawler: 'Excluded as a crawler',
  fileType: 'Excluded by file type',
  fileExpression: 'Excluded by a file expression',
  query: 'Excluded by a query expression',
  status: 'Excluded by status',
  method: 'Excluded by method',
  request: 'Page request',
};

const WAYS: Record<IdentifiedBy, string> = {
  cookie: 'cookie',
  userName: 'user name',
  ipAndAgent: 'address and agent',
  ip: 'address alone',
};

export interface Fact {
  label: string;
  text: string;
  /** Set where the text is a value that can be excluded. */
  field?: keyof ShownValues;
}

/** What the window and the command line list below the verdict. */
export function explanationFacts({ application, rule, hit, page, user }: Explanation): Fact[] {
  const kind = rule && (rule.isDefaultCrawler ? 'default crawler list' : CATEGORY_HELP[rule.category].label);
  const facts: Fact[] = [
    { label: 'Application', text: application ?? '' },
    { label: 'Deciding rule', text: rule ? `${rule.name} (${kind?.toLowerCase()})` : '' },
    { label: 'User', text: user ? `Identified by ${WAYS[user.identifiedBy]}; UserKey ${user.userKey}` : '' },
    { label: 'Registered ID', text: user?.registeredId ?? '' },
    { label: 'Client', text: hit?.client ?? '', field: 'host' },
    { label: 'Path', text: hit?.path ?? '', field: 'path' },
    { label: 'Stored as page', text: page === hit?.path ? '' : (page ?? '') },
    { label: 'Query', text: hit?.query ?? '' },
    { label: 'Agent', text: hit?.agent ?? '', field: 'agent' },
    { label: 'Method, status', text: [hit?.method, hit?.status].filter(Boolean).join(', ') },
  ];
  return facts.filter(({ text }) => text !== '');
}
