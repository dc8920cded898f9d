import { builtInLines, linesOf, parseCrawlerText } from './crawlerText.ts';
import { defaultCrawlers } from './defaultList.ts';
import { checksumOf, offeredIn, RECORD_LINE, recordLine } from './offerRecord.ts';

/** Adds the shipped entries that the text was never offered. No line but the record changes. Throws if it is broken. */
export function upgradeCrawlerText(text: string, path: string): string {
  const { entries, sectionEnds } = parseCrawlerText(text, path);
  const offered = offeredIn(text);
  const taken = new Set(entries.map(({ name }) => name.toLowerCase()));
  const fresh = defaultCrawlers().filter(
    ({ name }) => !offered.has(checksumOf(name)) && !taken.has(name.toLowerCase()),
  );
  for (const { name } of defaultCrawlers()) offered.add(checksumOf(name));

  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const ended = (added: string[]): string => added.join(lineEnd) + lineEnd;
  const lines = linesOf(/[\r\n]$/.test(text) ? text : text + lineEnd);
  for (const [kind, added] of Map.groupBy(fresh, (entry) => entry.kind)) {
    const end = sectionEnds.get(kind.toLowerCase());
    // A new section goes last, where it takes no line of the admin's into its kind.
    if (end === undefined) lines.push(ended(['', `[${kind}]`, ...builtInLines(added)]));
    else lines[end] += ended(builtInLines(added));
  }
  return lines.join('').replace(RECORD_LINE, recordLine(offered));
}
