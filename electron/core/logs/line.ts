import { CARRIAGE_RETURN, HASH, isPadding, LINE_FEED, SPACE } from './ascii.ts';
import { FIRST_BYTES, mix } from './words.ts';

export const MAX_LINE_BYTES = 1 << 20;
export const MAX_MARKS = 4096;
const STEP = 16;
/** Lines are read a step at a time, so a buffer needs room past its last line end. */
export const BUFFER_SLACK = STEP * 2;

const ONES = 0x01010101;
const LOW_BITS = 0x7f7f7f7f;
const HIGH_BITS = 0x80808080 | 0;
const SPACES_AND_HIGH_BITS = 0xa0a0a0a0 | 0;

/** A cursor over the lines of a buffer, which must end in a line end. No line is ever copied. */
export class Line {
  readonly bytes: Buffer;
  readonly view: DataView;
  start = 0;
  end = 0;
  /** Counts from 1, blank lines and directives included, as a text editor does. */
  number = 0;
  /** Of the line's bytes, without its line end. */
  hash = 0;
  /** The position before the line, that of each delimiter, and the line's end. */
  readonly marks = new Int32Array(MAX_MARKS);
  markCount = 0;
  private next = 0;
  private readonly length: number;

  constructor(bytes: Buffer, length: number) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.length = length;
  }

  /** Moves to the next line that is not blank, marking each delimiter in it, which must be a byte below 64. */
  advance(delimiter: number): boolean {
    const { bytes } = this;
    while (this.next < this.length) {
      let at = this.next;
      while (isPadding(bytes[at])) at++;
      this.start = at;
      this.split(delimiter);
      const { end } = this;
      this.next = bytes[end] === CARRIAGE_RETURN && bytes[end + 1] === LINE_FEED ? end + 2 : end + 1;
      this.number++;
      if (end > at) return true;
    }
    return false;
  }

  get isDirective(): boolean {
    return this.bytes[this.start] === HASH;
  }

  text(): string {
    return this.bytes.toString('utf8', this.start, this.end);
  }

  /** One pass finds the line's end, its delimiters and its hash. It takes 16 bytes a step, with few branches. */
  private split(delimiter: number): void {
    const { bytes, view, marks } = this;
    // Turns the delimiter into a space, and leaves control bytes below it, so that one test finds both.
    const flip = delimiter > SPACE ? Math.imul(delimiter ^ SPACE, ONES) : 0;
    let at = this.start;
    let even = 0x2545f491;
    let odd = 0x1b873593;
    let count = 1;
    let end = -1;
    marks[0] = at - 1;
    do {
      let a = view.getInt32(at, true);
      let b = view.getInt32(at + 4, true);
      let c = view.getInt32(at + 8, true);
      let d = view.getInt32(at + 12, true);
      for (
        let found = lowBytes(a ^ flip, b ^ flip) | (lowBytes(c ^ flip, d ^ flip) << 8);
        found !== 0;
        found &= found - 1
      ) {
        const offset = 31 - Math.clz32(found & (0 - found));
        const byte = bytes[at + offset];
        if (byte === delimiter) {
          marks[count++ & (MAX_MARKS - 1)] = at + offset;
        } else if (byte === LINE_FEED || byte === CARRIAGE_RETURN) {
          end = at + offset;
          a &= FIRST_BYTES[offset + 12];
          b &= FIRST_BYTES[offset + 8];
          c &= FIRST_BYTES[offset + 4];
          d &= FIRST_BYTES[offset];
          break;
        }
      }
      even = mix(mix(even, a), c);
      odd = mix(mix(odd, b), d);
      at += STEP;
    } while (end < 0);
    marks[count++ & (MAX_MARKS - 1)] = end;
    this.markCount = count;
    this.end = end;
    this.hash = mix(mix(mix(even, 0), odd), 0);
  }
}

/** A bit for each of the two words' eight bytes that is at most a space, leaving its top bit aside. */
const lowBytes = (first: number, second: number): number => {
  const firstFlags = (SPACES_AND_HIGH_BITS - (first & LOW_BITS)) & HIGH_BITS;
  const secondFlags = (SPACES_AND_HIGH_BITS - (second & LOW_BITS)) & HIGH_BITS;
  return Math.imul((firstFlags >>> 7) | (secondFlags >>> 3), 0x01020408) >>> 24;
};

/** A cursor over a text, for the few places that start from one. */
export function linesOf(text: string): Line {
  const bytes = Buffer.from(`${text}\n${'\0'.repeat(BUFFER_SLACK)}`);
  return new Line(bytes, bytes.length - BUFFER_SLACK);
}
