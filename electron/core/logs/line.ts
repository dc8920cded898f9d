import { CARRIAGE_RETURN, HASH, isLineEnd, isPadding, LINE_FEED } from './ascii.ts';

export const MAX_LINE_BYTES = 1 << 20;
export const MAX_MARKS = 4096;
/** Lines are read four bytes at a time, so a buffer needs room past its last line end. */
export const BUFFER_SLACK = 8;

const HIGH_BITS = 0x80808080 | 0;
const LOW_BITS = 0x7f7f7f7f;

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

  /** Moves to the next line that is not blank, marking each delimiter in it. */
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

  /** One pass, a word at a time, finds the line's end, its delimiters and its hash. */
  private split(delimiter: number): void {
    const { bytes, view, marks } = this;
    const delimiters = Math.imul(delimiter, 0x01010101);
    let at = this.start;
    let hash = 0x2545f491;
    let count = 1;
    let end = -1;
    marks[0] = at - 1;
    do {
      let word = view.getInt32(at, true);
      const hasControlByte = ((word - 0x0e0e0e0e) & ~word & HIGH_BITS) !== 0;
      if (hasControlByte) {
        let length = 0;
        while (length < 4 && !isLineEnd(bytes[at + length])) length++;
        if (length < 4) {
          end = at + length;
          word &= ~(-1 << (length << 3));
        }
      }
      hash = Math.imul(hash ^ word, 0x9e3779b1 | 0);
      hash = (hash << 15) | (hash >>> 17);
      const differences = word ^ delimiters;
      let found = ~(((differences & LOW_BITS) + LOW_BITS) | differences) & HIGH_BITS;
      while (found !== 0) {
        marks[count++ & (MAX_MARKS - 1)] = at + 3 - (Math.clz32(found & (0 - found)) >> 3);
        found &= found - 1;
      }
      at += 4;
    } while (end < 0);
    marks[count++ & (MAX_MARKS - 1)] = end;
    this.markCount = count;
    this.end = end;
    this.hash = hash;
  }
}

/** A cursor over a text, for the few places that start from one. */
export function linesOf(text: string): Line {
  const bytes = Buffer.from(`${text}\n${'\0'.repeat(BUFFER_SLACK)}`);
  return new Line(bytes, bytes.length - BUFFER_SLACK);
}
