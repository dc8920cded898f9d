import { parseHostPattern } from './hostPattern.ts';
import type { ExcludeCategory, Exclusion } from './site.ts';

export const MAX_EXCLUSION_LENGTH = 255;

export const CATEGORY_HELP: Record<ExcludeCategory, { label: string; plural: string; example: string }> = {
  host: { label: 'Host', plural: 'Hosts', example: '10.1.0.0/16, 10.0.0.5-10.0.0.20 or *.example.com' },
  fileType: { label: 'File type', plural: 'File types', example: '.pdf or .tar.gz' },
  fileExpression: { label: 'File expression', plural: 'File expressions', example: '/Examples or /admin/*.aspx' },
  query: { label: 'Query expression', plural: 'Query expressions', example: 'preview=* or mode=test' },
  crawler: { label: 'Crawler', plural: 'Crawlers', example: 'Acme Probe or Acme*Monitor' },
};

type Checked = { name: string } | { problem: string };

const CHECKS: Record<ExcludeCategory, (text: string) => Checked> = {
  host: parseHostPattern,
  fileType: checkFileType,
  fileExpression: checkFileExpression,
  query: checkQuery,
  crawler: checkCrawler,
};

/** The name to save for what was typed, or what is wrong with it and how to fix it. */
export function checkExclusionName(category: ExcludeCategory, text: string, existing: readonly Exclusion[]): Checked {
  const checked = checkAlone(category, text.trim());
  if ('problem' in checked) return checked;
  const identity = identityOf(category, checked.name);
  const twin = existing.find((other) => other.category === category && identityOf(category, other.name) === identity);
  if (twin) return { problem: `${twin.name} is already listed. Edit that entry to change its applications.` };
  return { name: checked.name };
}

function checkAlone(category: ExcludeCategory, text: string): Checked {
  if (text === '') return { problem: `Type a name, such as ${CATEGORY_HELP[category].example}.` };
  const tooLong = { problem: `Shorten the name to ${MAX_EXCLUSION_LENGTH} characters or fewer.` };
  if (text.length > MAX_EXCLUSION_LENGTH) return tooLong;
  if (/[\p{Cc}\u200b\ufeff]/u.test(text)) {
    return { problem: 'The name holds a line break, tab or invisible character. Type it again, one name at a time.' };
  }
  if (category !== 'crawler' && /\s/.test(text)) {
    const fix = category === 'host' || category === 'fileType' ? 'Remove it' : 'Write %20 in its place';
    return { problem: `The name cannot hold a space. ${fix}, or add one name at a time.` };
  }
  const checked = CHECKS[category](text);
  return 'name' in checked && checked.name.length > MAX_EXCLUSION_LENGTH ? tooLong : checked;
}

// Saving a site compares every host with every other, so each is parsed only once.
const hostIdentities = new Map<string, string>();
const MAX_REMEMBERED_HOSTS = 100_000;

/** Equal for names that match the same hits. */
function identityOf(category: ExcludeCategory, name: string): string {
  if (category === 'fileType') return extensionOf(name);
  if (category !== 'host') return name.toLowerCase();
  let identity = hostIdentities.get(name);
  if (identity === undefined) {
    const host = parseHostPattern(name);
    identity = 'problem' in host ? name : JSON.stringify(host.range ?? host.name);
    if (hostIdentities.size >= MAX_REMEMBERED_HOSTS) hostIdentities.clear();
    hostIdentities.set(name, identity);
  }
  return identity;
}

/** Tells a site's saved rules apart. */
export function ruleKey({ category, name }: { category: string; name: string }): string {
  return `${category} ${name.toLowerCase()}`;
}

/** `.gif` for `gif`, `.GIF` and `*.gif`. */
export function extensionOf(fileType: string): string {
  return fileType.toLowerCase().replace(/^(?:\*?\.)?/, '.');
}

function checkFileType(text: string): Checked {
  const name = extensionOf(text);
  if (/[,;|]/.test(name)) return { problem: 'Add one file type at a time, such as .pdf.' };
  if (/[*?/\\]/.test(name)) {
    return { problem: 'A file type is an extension, such as .pdf. For paths and wildcards, add a file expression.' };
  }
  return /^(?:\.[^."']+)+$/.test(name) ? { name } : { problem: 'Type an extension, such as .pdf or .tar.gz.' };
}

function checkFileExpression(text: string): Checked {
  const url = /^https?:\/\/[^/]*([^?#]*)/i.exec(text);
  if (url) return { problem: `Type the path alone, not a URL: ${url[1].length > 1 ? url[1] : '/Examples'}` };
  if (text.includes('\\')) return { problem: `Use the path of the URL, with "/": ${text.replaceAll('\\', '/')}` };
  const query = /\?([^?/&=]+=[^&]*)/.exec(text);
  if (query) {
    return {
      problem: `A file expression does not see the query ("?" is one letter or digit). Remove it, or add the query expression ${query[1]}`,
    };
  }
  return { name: text };
}

function checkQuery(text: string): Checked {
  if (/^[?&]/.test(text) && /^.[^=?*]{2,}=/.test(text)) {
    return { problem: `Leave out the leading "${text[0]}": ${text.slice(1)}` };
  }
  if (/^(?:https?:\/)?\/.*\?/i.test(text)) return { problem: 'Type only a name=value pair, such as preview=*.' };
  if (text.includes('&')) {
    return { problem: 'A query expression matches one name=value pair. Add each on its own, or write %26 for "&".' };
  }
  return { name: text };
}

function checkCrawler(text: string): Checked {
  return /[^*?\s+]/.test(text)
    ? { name: text.replace(/\s/g, ' ') }
    : { problem: "That would exclude every visitor. Type some of the crawler's user agent, such as Acme Probe." };
}
