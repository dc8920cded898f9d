import type { CrawlerMatcher } from '../excludes/crawlers.ts';
import { decodeAgent } from '../excludes/decodeAgent.ts';
import { FIELD, Hit } from '../logs/hit.ts';
import { BUFFER_SLACK } from '../logs/line.ts';
import type { Rule } from '../siteRules.ts';
import { ByteCache, COMMON } from './byteCache.ts';
import type { Decoding } from './decoding.ts';
import { Value } from './value.ts';

/** The agents that differ only in their digits, as a browser's versions do. */
interface Shape {
  sightings: number;
  /** Set once it is known that the digits make no difference, neither to the rules nor to the decoding. */
  known: { rules: readonly Rule[]; changes: Int32Array } | null;
}

const MAX_SHAPE_BYTES = 1024;
const SCRATCH_WORDS = new Int32Array((MAX_SHAPE_BYTES + BUFFER_SLACK) / 4);
const SCRATCH = new Hit();
SCRATCH.bytes = Buffer.from(SCRATCH_WORDS.buffer);
SCRATCH.view = new DataView(SCRATCH_WORDS.buffer);
/** In an escape, or after a byte that is not ASCII, a digit may stand for something else. */
const DIGITS_ARE_DIGITS = /^[ -$&-[\]-~]*$/;

/** Matches each distinct agent against the crawler rules once, and most shapes of agent only twice. */
export class Agents {
  private readonly matcher: CrawlerMatcher;
  private readonly decoding: Decoding;
  private readonly values = new ByteCache(COMMON, (hit, start, end) => this.match(hit, start, end));
  private readonly shapes = new ByteCache<Shape>(COMMON, () => ({ sightings: 0, known: null }));

  constructor(matcher: CrawlerMatcher, decoding: Decoding) {
    this.matcher = matcher;
    this.decoding = decoding;
  }

  /** It may lack its text, which most hits never need. */
  matched(hit: Hit): Value {
    return this.values.of(hit, FIELD.agent);
  }

  withText(hit: Hit, agent = this.matched(hit)): Value {
    const { changes } = agent;
    if (changes) {
      const start = hit.start(FIELD.agent);
      for (let word = 0; word < changes.length; word++)
        SCRATCH_WORDS[word] = hit.view.getInt32(start + word * 4, true) ^ changes[word];
      agent.text = SCRATCH.bytes.toString('latin1', 0, hit.end(FIELD.agent) - start);
      agent.changes = null;
    }
    return agent;
  }

  private match(hit: Hit, start: number, end: number): Value {
    const shape = end - start <= MAX_SHAPE_BYTES ? this.shapeOf(hit, start, end) : null;
    if (shape?.known) {
      const agent = new Value('', shape.known.rules);
      agent.changes = shape.known.changes;
      return agent;
    }
    const text = decodeAgent(this.decoding.value(hit.bytes, start, end));
    const rules = this.matcher(text);
    // Only a shape that has come back is worth the closer look.
    if (shape && ++shape.sightings === 2) {
      const changes = changesTo(hit.bytes.subarray(start, end), text);
      if (changes && !this.matcher.dependsOnDigits(text)) shape.known = { rules, changes };
    }
    return new Value(text, rules);
  }

  private shapeOf({ view }: Hit, start: number, end: number): Shape {
    const length = end - start;
    for (let word = 0; word * 4 < length; word++)
      SCRATCH_WORDS[word] = withZeros(view.getInt32(start + word * 4, true));
    return this.shapes.get(SCRATCH, 0, length);
  }
}

/** The bits that decoding changed, if it did no more than put one plain character in place of another. */
function changesTo(logged: Buffer, text: string): Int32Array | null {
  if (text.length !== logged.length || !DIGITS_ARE_DIGITS.test(logged.toString('latin1') + text)) return null;
  const changes = new Uint8Array(Math.ceil(logged.length / 4) * 4);
  changes.set(logged.map((byte, at) => byte ^ text.charCodeAt(at)));
  return new Int32Array(changes.buffer);
}

/** Turns each digit among a word's four bytes into a zero. */
const withZeros = (word: number): number => {
  const offsets = word ^ 0x30303030;
  const digits = ~(((offsets & 0x7f7f7f7f) + 0x76767676) | offsets) & 0x80808080;
  return word & ~((digits >>> 7) * 0x0f);
};
