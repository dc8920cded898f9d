import type { CrawlerEntry } from '../../../shared/crawlers.ts';
import { UserError } from '../../../shared/errors.ts';
import { checkExclusionName, MAX_EXCLUSION_LENGTH } from '../../../shared/exclusionNames.ts';
import { defaultCrawlers, OTHER_KIND } from './defaultList.ts';
import { checksumOf, offeredIn, RECORD, recordLine } from './offerRecord.ts';
import { wildcardPattern } from './patterns.ts';

/** Stands for the shipped pattern of the line's name, so the file itself never holds a regular expression. */
const BUILT_IN = '<built-in>';

const HEADER = `; Winnow's default crawler list, shared by every site of this workspace. Save it as UTF-8.
;
; To add a crawler, write a line under the section for its kind:
;
;     Acme monitor = AcmeProbe/*
;
; The text is looked for anywhere in the user agent, in any letter case. * is any run of characters and ? is one letter
; or digit. A comment on the line above is the crawler's description.
;
; ${BUILT_IN} is the pattern that Winnow ships for that name; put your own text in its place to change it.
; To import a crawler's hits, restore it on the Crawlers page. To get this file back as it was, delete it.
;
; The built-in entries come from the crawler-user-agents (MIT) and isbot (Unlicense) packages.`;

export interface ParsedCrawlerText {
  entries: CrawlerEntry[];
  /** Where each section's last entry stands, or else its heading, by lower-case kind. Lines count from 0. */
  sectionEnds: Map<string, number>;
}

/** Keeps each line's end, so that joining them gives the text back. */
export function linesOf(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

export function builtInLines(entries: readonly CrawlerEntry[]): string[] {
  return entries.flatMap(({ name, description }) => [`; ${description}`, `${name} = ${BUILT_IN}`]);
}

export function defaultCrawlerText(): string {
  const sections = [...Map.groupBy(defaultCrawlers(), ({ kind }) => kind)];
  return [
    HEADER,
    ...sections.flatMap(([kind, entries]) => ['', `[${kind}]`, ...builtInLines(entries)]),
    '',
    `${RECORD} Keep the next line. It records the entries above, to tell one that you deleted from one that is new.`,
    recordLine(defaultCrawlers().map(({ name }) => checksumOf(name))),
    '',
  ].join('\n');
}

export function parseCrawlerText(text: string, path: string): ParsedCrawlerText {
  const shipped = new Map(defaultCrawlers().map((entry) => [entry.name.toLowerCase(), entry]));
  const sectionEnds = new Map<string, number>();
  let offered: Set<string> | undefined;
  const lineOfName = new Map<string, number>();
  const entries: CrawlerEntry[] = [];
  let kind = OTHER_KIND;
  let comment = '';

  linesOf(text).forEach((rawLine, index) => {
    const fail = (cause: string): never => {
      throw new UserError(`${path}, line ${index + 1}: ${cause}`);
    };
    const line = rawLine.trim();
    const description = comment;
    comment = '';
    if (line.includes('\0') || line.includes('\ufffd')) fail('This is not UTF-8 text. Save the file as UTF-8.');
    if (line === '' || line.startsWith(RECORD)) return;
    if (line.startsWith(';') || line.startsWith('#')) {
      // An entry that was commented out describes nothing.
      if (!line.includes(' = ')) comment = line.slice(1).trim();
      return;
    }
    if (line.startsWith('[')) {
      kind = /^\[([^\]]*)\]\s*(?:[;#].*)?$/.exec(line)?.[1].trim() || fail('Write a section as in [Monitoring].');
    }
    sectionEnds.set(kind.toLowerCase(), index);
    if (line.startsWith('[')) return;

    const equals = line.indexOf('=');
    if (equals <= 0) fail('Write an entry as "Name = text", or start the line with ";" to make it a comment.');
    const name = line.slice(0, equals).trim();
    const value = line
      .slice(equals + 1)
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2');
    const key = name.toLowerCase();
    if (name.length > MAX_EXCLUSION_LENGTH) fail(`Shorten the name to ${MAX_EXCLUSION_LENGTH} characters or fewer.`);
    if (lineOfName.has(key)) fail(`"${name}" is already on line ${lineOfName.get(key)}. Rename or remove one of them.`);
    lineOfName.set(key, index + 1);

    if (value.toLowerCase().startsWith(BUILT_IN)) {
      if (!/^\s*(?:[;#]|$)/.test(value.slice(BUILT_IN.length))) fail(`Nothing can follow ${BUILT_IN}.`);
      const entry = shipped.get(key);
      if (entry) entries.push({ ...entry, kind, description: description || entry.description });
      // A name that was shipped once is no mistake of the admin's, and simply matches nothing.
      else if (!(offered ??= offeredIn(text)).has(checksumOf(name))) {
        fail(`"${name}" is not built in. Give the text to look for in its user agent.`);
      }
      return;
    }
    if (value === '') fail(`After "${name} =", give the text to look for in the user agent.`);
    const checked = checkExclusionName('crawler', value, []);
    if ('problem' in checked) fail(checked.problem);
    else entries.push({ name, kind, pattern: wildcardPattern(checked.name), description });
  });
  return { entries, sectionEnds };
}
