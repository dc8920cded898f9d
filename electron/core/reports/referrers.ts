import { isWithin, ownDomains } from '../scan/referrers.ts';
import { textColumn, type Define } from './definition.ts';
import { lookUp } from './grouping.ts';
import { rankedVisits } from './rankedVisits.ts';
import { cachedClasses } from './textClasses.ts';

const DIRECT = '(No referrer)';
const OWN = '(This site)';

/** Only a referrer from outside is stored with a path. */
const domainsIn = cachedClasses('Referrer', (referrer) => {
  if (referrer === '') return DIRECT;
  return referrer.includes('/') ? referrer.slice(0, referrer.indexOf('/')).replace(/^www\./, '') : OWN;
});

export const referrers: Define = (scope) => {
  const classes = domainsIn(scope.db);
  const own = ownDomains(scope.site);
  // Group 1 is the site itself, under any name that it has today. The others are their class plus one.
  let groups = new Uint32Array(0);
  const nameOf = (group: number): string => (group === 1 ? OWN : classes.names[group - 1]);
  return rankedVisits(scope, {
    labels: [textColumn('domain', 'Domain')],
    grouping: {
      columns: ['referrer'],
      groupsOf({ referrer }) {
        const found = classes.classesOf(referrer);
        groups = Uint32Array.from(
          classes.names,
          (name, at) => groups[at] ?? (name === OWN || isWithin(name, own) ? 1 : at + 1),
        );
        return lookUp(found, groups);
      },
      labelsOf: (shown) => shown.map((group) => ({ domain: nameOf(group) })),
      keyOf: nameOf,
    },
    notes: [
      `Where each visit's first request came from. ${DIRECT} is typed addresses, bookmarks, and logs without the field.`,
    ],
  });
};
