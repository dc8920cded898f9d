import type { Outcome } from './outcomes.ts';

/** In the order shown: what was kept, what was excluded, then what was not a hit. Each reads on light and dark. */
export const OUTCOME_COLORS: Record<Outcome, string> = {
  request: '#14a394',
  fileType: '#6b8fd6',
  crawler: '#e0a030',
  status: '#d9735f',
  host: '#9b7bd4',
  fileExpression: '#5bb8e0',
  query: '#d47fb8',
  method: '#9aad4e',
  otherSite: '#a08c78',
  outOfRange: '#8b95a1',
  overlap: '#66707c',
  malformed: '#d43f52',
};
