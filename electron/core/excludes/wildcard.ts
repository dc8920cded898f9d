import { unescape } from 'node:querystring';
import { foldCase } from './literalIndex.ts';

/** Says whether a match may start, or end, before the character at `at`. */
export type Boundary = (text: string, at: number) => boolean;

export const atStart: Boundary = (_text, at) => at === 0;
export const atEnd: Boundary = (text, at) => at === text.length;
export const anywhere: Boundary = () => true;

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const ASCII = 128;

/** One bit for each character of the pattern but its stars, after bit 0, which stands for the start. */
interface Automaton {
  last: number;
  /** The bits that a star follows: once set, they stay. */
  sticky: Int32Array;
  /** The bits that a character of the text can move on to. */
  stepsFor: (code: number) => Int32Array;
  state: Int32Array;
}

/**
 * A pattern in which `*` is any run of characters, `?` is one letter or digit, a space also matches `+`, and percent
 * escapes are the characters that they spell. All ways to match advance together, a bit each (the shift-and method), so
 * the text is read once whatever the pattern.
 */
export class Wildcard {
  /** Text that every match holds. */
  readonly literals: string[];
  /** Plain text and single wildcards in turns, starting with text. */
  readonly #parts: string[];
  #automaton: Automaton | undefined;

  constructor(pattern: string) {
    this.#parts = pattern.split(/([*?])/).map((part) => foldCase(unescape(part)));
    this.literals = this.#parts.flatMap((part, index) => (index % 2 === 0 ? part.split(' ').filter(Boolean) : []));
  }

  /** The pattern without its wildcards. */
  get plainText(): string {
    return this.#parts.filter((_, index) => index % 2 === 0).join('');
  }

  /** Whether it can tell one digit from another. */
  get namesDigits(): boolean {
    return /\d/.test(this.plainText);
  }

  /** The text must have been through `foldCase`. */
  matches(text: string, canStart: Boundary, canEnd: Boundary): boolean {
    const { last, sticky, stepsFor, state } = (this.#automaton ??= compile(this.#parts));
    state.fill(0);
    for (let at = 0; ;) {
      if (canStart(text, at)) state[0] |= 1;
      if (state[last >> 5] & (1 << last) && canEnd(text, at)) return true;
      if (at === text.length) return false;
      const code = text.codePointAt(at)!;
      at += code > 0xffff ? 2 : 1;
      const steps = stepsFor(code);
      for (let word = 0, carry = 0; word < state.length; word++) {
        const bits = state[word];
        state[word] = (((bits << 1) | carry) & steps[word]) | (bits & sticky[word]);
        carry = bits >>> 31;
      }
    }
  }
}

function compile(parts: readonly string[]): Automaton {
  const words = (parts.join('').length >> 5) + 1;
  const [sticky, anyLetter, nothing, state] = Array.from({ length: 4 }, () => new Int32Array(words));
  const set = (mask: Int32Array, bit: number): void => void (mask[bit >> 5] |= 1 << bit);
  const places: [character: string, bit: number][] = [];
  let last = 0;
  parts.forEach((part, index) => {
    if (index % 2 === 1) return part === '*' ? set(sticky, last) : set(anyLetter, ++last);
    for (const character of part) {
      places.push([character, ++last]);
      if (character === ' ') places.push(['+', last]);
    }
  });

  const otherSteps = (code: number): Int32Array =>
    LETTER_OR_DIGIT.test(String.fromCodePoint(code)) ? anyLetter : nothing;
  const ownSteps = new Map<number, Int32Array>();
  for (const [character, bit] of places) {
    const code = character.codePointAt(0)!;
    const steps = ownSteps.get(code) ?? otherSteps(code).slice();
    set(steps, bit);
    ownSteps.set(code, steps);
  }
  const lookUp = (code: number): Int32Array => ownSteps.get(code) ?? otherSteps(code);
  const asciiSteps = Array.from({ length: ASCII }, (_, code) => lookUp(code));
  return { last, sticky, state, stepsFor: (code) => (code < ASCII ? asciiSteps[code] : lookUp(code)) };
}
