import { crc32 } from 'node:zlib';
import type { CrawlerEntry } from '../../../shared/crawlers.ts';
import { UserError } from '../../../shared/errors.ts';
import { checkExclusionName, MAX_EXCLUSION_LENGTH } from '../../../shared/exclusionNames.ts';
import { defaultCrawlers, OTHER_KIND } from './defaultList.ts';
import { wildcardPattern } from './patterns.ts';

/** Stands for the shipped pattern of the line's name, so the file itself never holds a regular expression. */
const BUILT_IN = '<built-in>';
const RECORD = ';!';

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

export function defaultCrawlerText(): string {
  const lines = [HEADER];
  for (const [kind, entries] of Map.groupBy(defaultCrawlers(), (entry) => entry.kind)) {
    lines.push('', `[${kind}]`);
    for (const { name, description } of entries) lines.push(`; ${description}`, `${name} = ${BUILT_IN}`);
  }
  const offered = defaultCrawlers().map(({ name }) => crc32(name.toLowerCase()).toString(36));
  lines.push(
    '',
    `${RECORD} Keep the next line. It records the entries above, to tell one that you deleted from one that is new.`,
    `${RECORD} offered ${offered.join(' ')}`,
    '',
  );
  return lines.join('\n');
}

export function parseCrawlerText(text: string, path: string): CrawlerEntry[] {
  const shipped = new Map(defaultCrawlers().map((entry) => [entry.name.toLowerCase(), entry]));
  const lineOfName = new Map<string, number>();
  const entries: CrawlerEntry[] = [];
  let kind = OTHER_KIND;
  let comment = '';

  text.split(/\r\n?|\n/).forEach((rawLine, index) => {
    const fail = (cause: string): never => {
      throw new UserError(`${path}, line ${index + 1}: ${cause}`);
    };
    const line = rawLine.trim();
    const description = comment;
    comment = '';
    if (line.includes('\0')) fail('This is not UTF-8 text. Save the file as UTF-8.');
    if (line === '' || line.startsWith(RECORD)) return;
    if (line.startsWith(';') || line.startsWith('#')) {
      // An entry that was commented out describes nothing.
      if (!line.includes(' = ')) comment = line.slice(1).trim();
      return;
    }
    if (line.startsWith('[')) {
      kind = /^\[([^\]]*)\]\s*(?:[;#].*)?$/.exec(line)?.[1].trim() || fail('Write a section as in [Monitoring].');
      return;
    }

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
      const entry = shipped.get(key) ?? fail(`"${name}" is not built in. Give the text to look for in its user agent.`);
      entries.push({ ...entry, kind, description: description || entry.description });
      return;
    }
    if (value === '') fail(`After "${name} =", give the text to look for in the user agent.`);
    const checked = checkExclusionName('crawler', value, []);
    if ('problem' in checked) fail(checked.problem);
    else entries.push({ name, kind, pattern: wildcardPattern(checked.name), description });
  });
  return entries;
}
