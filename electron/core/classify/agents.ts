import type { CrawlerMatcher } from '../excludes/crawlers.ts';
import { decodeAgent } from '../excludes/decodeAgent.ts';
import { FIELD, Hit } from '../logs/hit.ts';
import { BUFFER_SLACK } from '../logs/line.ts';
import type { Rule } from '../siteRules.ts';
import { ByteCache, RECENT } from './byteCache.ts';
import type { Decoding } from './decoding.ts';
import { Value } from './value.ts';

/** The agents that differ only in their digits, as a browser's versions do. */
interface Shape {
  sightings: number;
  /** Set once it is known that the digits make no difference. */
  rules: readonly Rule[] | null;
}

const MAX_SHAPE_BYTES = 1024;
const SHAPE_WORDS = new Int32Array((MAX_SHAPE_BYTES + BUFFER_SLACK) / 4);
const SHAPE = new Hit();
SHAPE.view = new DataView(SHAPE_WORDS.buffer);
/** In an escape, or after a byte that is not ASCII, a digit may stand for something else. */
const DIGITS_ARE_DIGITS = /^[ -$&-[\]-~]*$/;

/** Matches each distinct agent against the crawler rules once, and most shapes of agent only twice. */
export class Agents {
  private readonly matcher: CrawlerMatcher;
  private readonly decoding: Decoding;
  private readonly values = new ByteCache(RECENT * 2, (hit, start, end) => this.match(hit, start, end));
  private readonly shapes = new ByteCache<Shape>(RECENT, () => ({ sightings: 0, rules: null }));

  constructor(matcher: CrawlerMatcher, decoding: Decoding) {
    this.matcher = matcher;
    this.decoding = decoding;
  }

  /** It may lack its text, which most hits never need. */
  matched(hit: Hit): Value {
    return this.values.of(hit, FIELD.agent, hit.visitorHint);
  }

  withText(hit: Hit, agent = this.matched(hit)): Value {
    if (!agent.hasText) {
      agent.text = this.textOf(hit, hit.start(FIELD.agent), hit.end(FIELD.agent));
      agent.hasText = true;
    }
    return agent;
  }

  private textOf({ bytes }: Hit, start: number, end: number): string {
    return decodeAgent(this.decoding.value(bytes, start, end));
  }

  private match(hit: Hit, start: number, end: number): Value {
    const shape = end - start <= MAX_SHAPE_BYTES ? this.shapeOf(hit, start, end) : null;
    if (shape?.rules) {
      const agent = new Value('', shape.rules);
      agent.hasText = false;
      return agent;
    }
    const text = this.textOf(hit, start, end);
    const rules = this.matcher(text);
    // Only a shape that has come back is worth the closer look.
    if (shape && ++shape.sightings === 2) {
      const isPlain = DIGITS_ARE_DIGITS.test(hit.bytes.toString('latin1', start, end));
      if (isPlain && !this.matcher.dependsOnDigits(text)) shape.rules = rules;
    }
    return new Value(text, rules);
  }

  private shapeOf({ view }: Hit, start: number, end: number): Shape {
    const length = end - start;
    for (let word = 0; word * 4 < length; word++) SHAPE_WORDS[word] = withZeros(view.getInt32(start + word * 4, true));
    return this.shapes.get(SHAPE, 0, length);
  }
}

/** Turns each digit among a word's four bytes into a zero. */
const withZeros = (word: number): number => {
  const offsets = word ^ 0x30303030;
  const digits = ~(((offsets & 0x7f7f7f7f) + 0x76767676) | offsets) & 0x80808080;
  return word & ~Math.imul(digits >>> 7, 0x0f);
};
