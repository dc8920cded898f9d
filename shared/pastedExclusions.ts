import { withCommas } from './names.ts';
import { checkExclusionName } from './exclusionNames.ts';
import type { ExcludeCategory, Exclusion } from './site.ts';

export const MAX_PASTED_NAMES = 2000;
export const MAX_PASTED_LENGTH = 500_000;

export interface PastedName {
  line: number;
  text: string;
  /** As it would be saved; null if it would not be. */
  name: string | null;
  verdict: 'new' | 'duplicate' | 'bad';
  why: string;
}

/** Quotes keep a separator in a name, and so do the brackets of a user agent. */
const FIELD = /(?:"[^"]*"|\([^()]*\)|[^,;\t])+/g;

/** What each word must look like for spaces to count as separators. */
const WORD: Record<ExcludeCategory, RegExp | null> = {
  host: /^(?!255\.).*[.:]/,
  fileType: /./,
  fileExpression: /^[/*]/,
  query: /=/,
  crawler: null,
};

function unquoted(text: string): string {
  return text.trim().replace(/^["'“‘](.*)["'”’]$/, '$1');
}

function namesOn(line: string, category: ExcludeCategory): string[] {
  const content = line.replace(/(?:^|[\s,;])#.*/, '').replace(/^\s*[-•]\s/, '');
  return (content.match(FIELD) ?? []).flatMap((field) => {
    const text = unquoted(category === 'host' ? field.replace(/\s+/g, ' ').replace(/ ?([-–]) ?/g, '$1') : field);
    const words = text.split(/\s+/);
    return (words.every((word) => WORD[category]?.test(word)) ? words.map(unquoted) : [text]).filter(Boolean);
  });
}

/** Judges each name of a list as people paste one: by lines, commas, semicolons or tabs, with `#` comments. */
export function readPastedNames(
  list: string,
  category: ExcludeCategory,
  existing: readonly Exclusion[],
): { names: PastedName[]; problem?: string } {
  const lines = list.slice(0, MAX_PASTED_LENGTH).split(/\r\n?|\n/);
  const found = lines.flatMap((line, index) => namesOn(line, category).map((text) => ({ line: index + 1, text })));
  if (found.length > MAX_PASTED_NAMES || list.length > MAX_PASTED_LENGTH) {
    return { names: [], problem: `Paste at most ${withCommas(MAX_PASTED_NAMES)} names at a time.` };
  }
  const taken: Exclusion[] = [];
  const names = found.map((item): PastedName => {
    const refuse = (verdict: PastedName['verdict'], why: string): PastedName => ({ ...item, name: null, verdict, why });
    if (category === 'host' && /^(?!localhost$)[\p{L} ]+$/iu.test(item.text)) {
      return refuse('bad', 'It looks like a heading or a note. If it is a host, add it on its own.');
    }
    const checked = checkExclusionName(category, item.text, []);
    if ('problem' in checked) return refuse('bad', checked.problem);
    const isIn = (rules: readonly Exclusion[]): boolean =>
      'problem' in checkExclusionName(category, checked.name, rules);
    if (isIn(existing)) return refuse('duplicate', 'The site has it already.');
    if (isIn(taken)) return refuse('duplicate', 'It repeats an earlier name of this list.');
    taken.push({ category, name: checked.name, applicationIds: null });
    return { ...item, name: checked.name, verdict: 'new', why: checked.name === item.text ? '' : `As ${checked.name}` };
  });
  return { names };
}
