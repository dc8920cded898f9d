import { agentWildcard, crawlerIdentifier } from '../crawlers/identify.ts';
import type { Rule, SiteRules } from '../siteRules.ts';
import { mayMatchWithOtherDigits } from './digitPatterns.ts';
import { foldCase, NONE } from './literalIndex.ts';
import { anywhere } from './wildcard.ts';
import { rulesAt, wildcardSet } from './wildcardSet.ts';

type CrawlerSite = Pick<SiteRules, 'settings' | 'exclusions' | 'crawlers'>;

export interface CrawlerMatcher {
  /** The rules that exclude an agent: the admin's own in list order, then the default list's entry. */
  (decodedAgent: string): readonly Rule[];
  /** False only if they are sure to be the same for each agent that differs from this one in its digits alone. */
  dependsOnDigits: (decodedAgent: string) => boolean;
}

export function crawlerMatcher(site: CrawlerSite): CrawlerMatcher {
  const added = site.exclusions.filter(({ category }) => category === 'crawler');
  const patterns = added.map(({ name }, position) => ({ position, wildcard: agentWildcard(name) }));
  const matchingAdded = wildcardSet(patterns);
  const { excludeCrawlers } = site.settings;
  const needsList = excludeCrawlers || (added.length > 0 && site.crawlers.some(({ restored }) => restored));
  const identify = crawlerIdentifier(needsList ? site.crawlers : []);

  const numbered = patterns.filter(({ wildcard }) => wildcard.namesDigits);
  const mayBeAdded = mayMatchWithOtherDigits(numbered.map(({ wildcard }) => wildcard.literals));

  const rulesFor = (agent: string): readonly Rule[] => {
    if (agent === '') return NONE;
    const positions = added.length > 0 ? matchingAdded(foldCase(agent), anywhere, anywhere) : NONE;
    const known = identify(agent);
    if (!known) return rulesAt(added, positions);
    const { entry, text } = known;
    if (!entry.restored) return excludeCrawlers ? [...rulesAt(added, positions), entry] : rulesAt(added, positions);

    // Only a rule that spells out the restored crawler and more, such as one version of it, is narrower.
    const narrower = positions.filter((position) => {
      const { plainText } = patterns[position].wildcard;
      return plainText !== text && plainText.includes(text);
    });
    return rulesAt(added, narrower);
  };
  const dependsOnDigits = (agent: string): boolean => mayBeAdded(foldCase(agent)) || identify.dependsOnDigits(agent);
  return Object.assign(rulesFor, { dependsOnDigits });
}
