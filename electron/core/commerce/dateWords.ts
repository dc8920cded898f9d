import { foldName } from './headings.ts';

const LOCALES = 'en en-GB de de-AT fr es it pt nl sv da nb fi pl cs tr ro hu el ru uk id'.split(' ');
/** Words that join the parts of a date, or end its numbers. */
const FILLERS = 'of at the st nd rd th er de del den le um a om kl klo г р r 年 月 日 년 월 일'.split(' ');
let words: Map<string, number> | undefined;

function listWords(): Map<string, number> {
  const all = new Map(FILLERS.map((word) => [foldName(word), 0]));
  function add(options: Intl.DateTimeFormatOptions, part: 'weekday' | 'month'): void {
    for (const locale of LOCALES) {
      const format = new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
      for (let index = 0; index < 12; index++) {
        const parts = format.formatToParts(part === 'month' ? Date.UTC(2001, index) : Date.UTC(2001, 0, index));
        const name = parts.find(({ type }) => type === part)?.value ?? '';
        for (const word of name.split('-')) all.set(foldName(word), part === 'month' ? index + 1 : 0);
      }
    }
  }
  for (const length of ['long', 'short'] as const) add({ weekday: length }, 'weekday');
  for (const month of ['long', 'short'] as const) {
    add({ month }, 'month');
    // Some languages bend the name after a day.
    add({ month, day: 'numeric' }, 'month');
  }
  // Windows abbreviates these in its own way.
  return all.set('mrz', 3).set('janv', 1).set('fevr', 2);
}

/** A month's number, 0 for a word that says nothing more (a weekday), and undefined for any other. */
export function meaningOf(word: string): number | undefined {
  return (words ??= listWords()).get(foldName(word));
}
