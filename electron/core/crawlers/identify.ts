import { list as automatedAgentPatterns } from 'isbot';
import type { CrawlerEntry } from '../../../shared/crawlers.ts';
import { foldCase, literalIndex } from '../excludes/literalIndex.ts';
import { anywhere, Wildcard } from '../excludes/wildcard.ts';
import { CATCH_ALL_PATTERN, regexSourceOf } from './patterns.ts';
import { alternativesOf } from './regexParts.ts';

/** Some shipped expressions take quadratic time, so they see no more than this. Real agents are far shorter. */
const MAX_REGEX_TEXT = 1024;

export interface Identified<Entry> {
  entry: Entry;
  /** The case-folded text that the entry recognised; empty for the catch-all, which names no crawler. */
  text: string;
}

interface Probe<Entry> {
  entry: Entry;
  literals: string[];
  pattern: string | Wildcard;
  /** Compiled when an agent first holds the literals. */
  regex: RegExp | undefined;
}

/** A "+" copied from an IIS log stands for a space, which matches both. */
export function agentWildcard(text: string): Wildcard {
  return new Wildcard(text.replaceAll('+', ' '));
}

/** Gives the most specific entry for a decoded agent: the one that recognises the most text, the catch-all last. */
export function crawlerIdentifier<Entry extends CrawlerEntry>(
  entries: readonly Entry[],
): (agent: string) => Identified<Entry> | undefined {
  const catchAll = entries.find(({ pattern }) => pattern === CATCH_ALL_PATTERN);
  const probes: Probe<Entry>[] = [];
  const addRegex = (entry: Entry, regex: string): void => {
    for (const { source, literals } of alternativesOf(regex)) {
      probes.push({ entry, literals, pattern: source, regex: undefined });
    }
  };
  for (const entry of entries) {
    if (entry === catchAll) continue;
    const source = regexSourceOf(entry.pattern);
    if (source === undefined) {
      const pattern = agentWildcard(entry.pattern);
      probes.push({ entry, literals: pattern.literals, pattern, regex: undefined });
    } else addRegex(entry, source);
  }
  if (catchAll) for (const source of automatedAgentPatterns) addRegex(catchAll, source);
  const candidatesFor = literalIndex(probes.map(({ literals }) => literals));

  function recognise(probe: Probe<Entry>, head: string, folded: string): string | undefined {
    const { pattern } = probe;
    if (typeof pattern !== 'string') return pattern.matches(folded, anywhere, anywhere) ? pattern.plainText : undefined;
    // Named entries rely on case: "Sonic" is a crawler, "Panasonic" a phone.
    probe.regex ??= new RegExp(pattern, probe.entry === catchAll ? 'i' : '');
    return probe.regex.exec(head)?.[0];
  }

  return (agent) => {
    if (agent === '') return undefined;
    const head = agent.slice(0, MAX_REGEX_TEXT);
    const folded = foldCase(agent);
    let best: Identified<Entry> | undefined;
    for (const candidate of candidatesFor(folded)) {
      const probe = probes[candidate];
      if (best && probe.entry === catchAll) break;
      const text = recognise(probe, head, folded);
      if (text === undefined || (best && text.length <= best.text.length)) continue;
      best = { entry: probe.entry, text: probe.entry === catchAll ? '' : foldCase(text) };
    }
    return best;
  };
}
