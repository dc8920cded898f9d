const TOKEN = /[\w ,;:/@!'-]+(?![?*{])|\\.|\[(?:\\.|[^\]\\])*\]|\{[\d,]+\}|./gs;
const PLAIN = /^(?:[\w ,;:/@!'-]|\\[./-])+$/;

export interface Alternative {
  source: string;
  /** Lower-case text that every match holds. */
  literals: string[];
}

/** A regular expression's top-level alternatives. Groups and classes are skipped, which is always safe. */
export function alternativesOf(source: string): Alternative[] {
  if (PLAIN.test(source)) return [{ source, literals: [source.replaceAll('\\', '').toLowerCase()] }];
  const alternatives: Alternative[] = [{ source: '', literals: [''] }];
  let depth = 0;
  for (const token of source.match(TOKEN) ?? []) {
    if (token === '|' && depth === 0) {
      alternatives.push({ source: '', literals: [''] });
      continue;
    }
    const current = alternatives.at(-1)!;
    const { literals } = current;
    current.source += token;
    if (token === '(') depth++;
    if (depth === 0 && (PLAIN.test(token) || /^\\\W$/.test(token))) {
      literals[literals.length - 1] += token.replace(/^\\/, '').toLowerCase();
    } else {
      // These can repeat the character before them no times at all.
      if (/^[?*{]/.test(token)) literals.push(literals.pop()!.slice(0, -1));
      literals.push('');
    }
    if (token === ')') depth--;
  }
  return alternatives.map(({ source, literals }) => ({ source, literals: literals.filter(Boolean) }));
}

/** Whether the expression can tell one digit from another. Counts and the class of all digits cannot. */
export function namesDigits(source: string): boolean {
  const tokens = /\d/.test(source) ? (source.match(TOKEN) ?? []) : [];
  return tokens.some((token) => token[0] !== '{' && /\d/.test(token[0] === '[' ? token.replace('0-9', '') : token));
}
