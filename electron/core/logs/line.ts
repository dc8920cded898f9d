import { CARRIAGE_RETURN, HASH, isPadding, LINE_FEED, SPACE } from './ascii.ts';
import { gathered, MAX_POSITION, mix, repeated } from './words.ts';

export const MAX_LINE_BYTES = 1 << 20;
export const MAX_MARKS = 4096;
const STEP = 32;
/** Lines are read a step at a time, so a buffer needs room past its last line end. */
export const BUFFER_SLACK = STEP;

const HIGH_BITS = 0x80808080 | 0;
/** Sets the top bit of each byte above "!". That leaves a margin of one over the space, for a neighbour's carry. */
const TO_HIGH_BIT = 0x5e5e5e5e;

/** A cursor over the lines of a buffer, which must end in a line end. No line is ever copied. */
export class Line {
  readonly bytes: Buffer;
  readonly view: DataView;
  start = 0;
  end = 0;
  /** Counts from 1, blank lines and directives included, as a text editor does. */
  number = 0;
  /** Of the line's bytes, without its line end. */
  hash = NaN;
  /** The position before the line, that of each delimiter, and the line's end. */
  readonly marks = new Int32Array(MAX_MARKS);
  markCount = 0;
  /** Of the latest that was neither a delimiter nor a line end. */
  controlByteAt = -1;
  /** Where the next line starts. */
  position = 0;
  private readonly length: number;

  constructor(bytes: Buffer, length: number) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.length = length;
  }

  /** Moves to the next line that is not blank, marking each delimiter in it, which must be a byte below 64. */
  advance(delimiter: number): boolean {
    const { bytes } = this;
    while (this.position < this.length) {
      let at = this.position;
      while (isPadding(bytes[at])) at++;
      this.start = at;
      this.split(delimiter);
      const { end } = this;
      this.position = bytes[end] === CARRIAGE_RETURN && bytes[end + 1] === LINE_FEED ? end + 2 : end + 1;
      this.number++;
      if (end > at) return true;
    }
    return false;
  }

  /** Passes one line that is known already. Only `number` and `hash` are then about it. */
  jumpTo(position: number, hash: number): void {
    this.position = position;
    this.hash = hash;
    this.number++;
  }

  /** Marks the current line at another delimiter. */
  markAgain(delimiter: number): void {
    this.split(delimiter);
  }

  get isAtEnd(): boolean {
    return this.position >= this.length;
  }

  get isDirective(): boolean {
    return this.bytes[this.start] === HASH;
  }

  text(): string {
    return this.bytes.toString('utf8', this.start, this.end);
  }

  /** One pass finds the line's end, its delimiters and its hash. It takes 32 bytes a step, with few branches. */
  private split(delimiter: number): void {
    const { view, marks, start } = this;
    // Turns the delimiter into a space, and leaves control bytes below it, so that one test finds both.
    const flip = delimiter > SPACE ? repeated(delimiter ^ SPACE) : 0;
    let hash = 0x2545f491;
    let count = 1;
    marks[0] = start - 1;
    for (let at = start & MAX_POSITION; ; at = (at + STEP) & MAX_POSITION) {
      const a = view.getInt32(at, true);
      const b = view.getInt32(at + 4, true);
      const c = view.getInt32(at + 8, true);
      const d = view.getInt32(at + 12, true);
      const e = view.getInt32(at + 16, true);
      const f = view.getInt32(at + 20, true);
      const g = view.getInt32(at + 24, true);
      const h = view.getInt32(at + 28, true);
      const withStep = mix(mix(mix(mix(mix(hash, a), c), e), g), mix(mix(mix(mix(1, b), d), f), h));
      const firstHalf = plainBytes(a ^ flip, b ^ flip) | (plainBytes(c ^ flip, d ^ flip) << 8);
      const secondHalf = plainBytes(e ^ flip, f ^ flip) | (plainBytes(g ^ flip, h ^ flip) << 8);
      for (let found = ~(firstHalf | (secondHalf << 16)); found !== 0; found &= found - 1) {
        const position = (at + 31 - Math.clz32(found & (0 - found))) & MAX_POSITION;
        const byte = view.getUint8(position);
        if (byte === delimiter) {
          marks[count & (MAX_MARKS - 1)] = position;
          count = (count + 1) | 0;
        } else if (byte === LINE_FEED || byte === CARRIAGE_RETURN) {
          marks[count & (MAX_MARKS - 1)] = this.end = position;
          this.markCount = count + 1;
          return this.finishHash(hash);
        } else if (byte < SPACE) this.controlByteAt = position;
      }
      hash = withStep;
    }
  }

  /** Adds what the whole steps left over. Taking a full step back from the end spares a loop of unknown length. */
  private finishHash(hashOfSteps: number): void {
    const { bytes, view, start, end } = this;
    let even = hashOfSteps | 0;
    let odd = end - start;
    if (end - start < STEP) for (let at = start; at < end; at++) even = mix(even, bytes[at]);
    else {
      for (let at = (end - STEP) & MAX_POSITION, pair = 0; pair < STEP; pair += 8) {
        even = mix(even, view.getInt32(at + pair, true));
        odd = mix(odd, view.getInt32(at + pair + 4, true));
      }
    }
    this.hash = mix(mix(mix(even, 0), odd), 0);
  }
}

/** A bit for each of the two words' bytes. It is clear for those up to "!", and for some that are not ASCII. */
const plainBytes = (first: number, second: number): number =>
  gathered((first + TO_HIGH_BIT) & HIGH_BITS, (second + TO_HIGH_BIT) & HIGH_BITS);

/** A cursor over a text, for the few places that start from one. */
export function linesOf(text: string): Line {
  const bytes = Buffer.from(`${text}\n${'\0'.repeat(BUFFER_SLACK)}`);
  return new Line(bytes, bytes.length - BUFFER_SLACK);
}
