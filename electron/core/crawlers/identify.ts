import type { CrawlerEntry } from '../../../shared/crawlers.ts';
import { mayMatchWithOtherDigits } from '../excludes/digitPatterns.ts';
import { foldCase, literalIndex } from '../excludes/literalIndex.ts';
import { anywhere, Wildcard } from '../excludes/wildcard.ts';
import { automatedAgentPatterns, isPersonalClient, isPersonalWebView } from './automatedAgents.ts';
import { withoutDeviceModel } from './deviceModel.ts';
import { CATCH_ALL_PATTERN, regexSourceOf } from './patterns.ts';
import { alternativesOf, namesDigits, type Alternative } from './regexParts.ts';

/** Some shipped expressions take quadratic time, so they see no more than this. Real agents are far shorter. */
const MAX_REGEX_TEXT = 1024;

export interface Identified<Entry> {
  entry: Entry;
  /** The case-folded text that the entry recognised; empty for the catch-all, which names no crawler. */
  text: string;
}

export interface CrawlerIdentifier<Entry> {
  /** Gives the most specific entry for a decoded agent: the one that recognises the most text, the catch-all last. */
  (agent: string): Identified<Entry> | undefined;
  /** False only if the entry is sure to be the same for each agent that differs from this one in its digits alone. */
  dependsOnDigits: (agent: string) => boolean;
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

/** A shorter literal would let too much through the index, and a longer one is slower to file. */
const KEY_LENGTH = { min: 3, max: 7 };

function regexProbe<Entry>(entry: Entry, { source, literals }: Alternative): Probe<Entry> {
  const key = literals.length === 1 ? literals[0] : literals.reduce((a, b) => (b.length > a.length ? b : a), '');
  const keys = key.length < KEY_LENGTH.min ? [] : [key.slice(0, KEY_LENGTH.max)];
  return { entry, literals: keys, pattern: source, regex: undefined };
}

/** Patterns that the index cannot help are tried on every agent, so they are joined, the anchored ones apart. */
function catchAllProbes<Entry>(entry: Entry): Probe<Entry>[] {
  const indexed: Probe<Entry>[] = [];
  const anchored: string[] = [];
  const loose: string[] = [];
  for (const source of automatedAgentPatterns()) {
    if (source.startsWith('^') && !source.includes('|')) {
      anchored.push(source.slice(1));
      continue;
    }
    for (const alternative of alternativesOf(source)) {
      const probe = regexProbe(entry, alternative);
      if (probe.literals.length > 0) indexed.push(probe);
      else if (alternative.source.startsWith('^')) anchored.push(alternative.source.slice(1));
      else loose.push(alternative.source);
    }
  }
  const joined = [`^(?:${anchored.join('|')})`, loose.join('|')];
  return [...indexed, ...joined.map((source) => regexProbe(entry, { source, literals: [] }))];
}

/** The literals of each alternative that names digits. */
function literalsOfNumbered(sources: string[]): string[][] {
  const alternatives = sources.filter(namesDigits).flatMap(alternativesOf);
  return alternatives.filter(({ source }) => namesDigits(source)).map(({ literals }) => literals);
}

export function crawlerIdentifier<Entry extends CrawlerEntry>(entries: readonly Entry[]): CrawlerIdentifier<Entry> {
  const catchAll = entries.find(({ pattern }) => pattern === CATCH_ALL_PATTERN);
  const probes: Probe<Entry>[] = [];
  for (const entry of entries) {
    if (entry === catchAll) continue;
    const source = regexSourceOf(entry.pattern);
    if (source === undefined) {
      const pattern = agentWildcard(entry.pattern);
      probes.push({ entry, literals: pattern.literals, pattern, regex: undefined });
    } else alternativesOf(source).forEach((alternative) => probes.push(regexProbe(entry, alternative)));
  }
  if (catchAll) probes.push(...catchAllProbes(catchAll));
  const candidatesFor = literalIndex(probes.map(({ literals }) => literals));

  function recognise(probe: Probe<Entry>, head: string, folded: string): string | undefined {
    const { pattern } = probe;
    if (typeof pattern !== 'string') return pattern.matches(folded, anywhere, anywhere) ? pattern.plainText : undefined;
    // Named entries rely on case: "Sonic" is a crawler, "Panasonic" a phone.
    probe.regex ??= new RegExp(pattern, probe.entry === catchAll ? 'i' : '');
    return probe.regex.exec(head)?.[0];
  }

  function bestOf(candidates: readonly number[], head: string, folded: string): Identified<Entry> | undefined {
    let best: Identified<Entry> | undefined;
    for (const candidate of candidates) {
      const probe = probes[candidate];
      if (best && probe.entry === catchAll) break;
      const text = recognise(probe, head, folded);
      if (text === undefined || (best && text.length <= best.text.length)) continue;
      best = { entry: probe.entry, text: probe.entry === catchAll ? '' : foldCase(text) };
    }
    return best;
  }

  function identify(agent: string): Identified<Entry> | undefined {
    if (agent === '') return undefined;
    const head = agent.slice(0, MAX_REGEX_TEXT);
    const folded = foldCase(agent);
    const candidates = candidatesFor(folded);
    // Most browsers match nothing, and are spared the closer look.
    const first = bestOf(candidates, head, folded);
    if (!first) return undefined;
    const withoutModel = withoutDeviceModel(head);
    // Shipped patterns see neither the model nor a web view's app. An admin's text can mean either.
    const program = isPersonalWebView(withoutModel) ? '' : withoutModel;
    const best = program === head ? first : bestOf(candidates, program, folded);
    return best?.entry === catchAll && isPersonalClient(withoutModel) ? undefined : best;
  }

  const mayBeNamed = mayMatchWithOtherDigits([
    ...literalsOfNumbered(entries.flatMap(({ pattern }) => regexSourceOf(pattern) ?? [])),
    ...probes.flatMap(({ pattern }) => (typeof pattern !== 'string' && pattern.namesDigits ? [pattern.literals] : [])),
  ]);
  const mayBeAutomated = mayMatchWithOtherDigits(catchAll ? literalsOfNumbered(automatedAgentPatterns()) : []);

  function dependsOnDigits(agent: string): boolean {
    const head = agent.slice(0, MAX_REGEX_TEXT);
    const folded = foldCase(agent);
    if (mayBeNamed(`${folded}\n${foldCase(withoutDeviceModel(head))}`)) return true;
    const first = bestOf(candidatesFor(folded), head, folded);
    if (!first) return mayBeAutomated(folded);
    // A named entry outranks the catch-all, whose own exceptions name digits.
    const best = identify(agent);
    return first.entry === catchAll || !best || best.entry === catchAll;
  }

  return Object.assign(identify, { dependsOnDigits });
}
