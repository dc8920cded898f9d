import { DOT, isDigit, ZERO } from '../ascii.ts';
import { newBounds } from '../columns.ts';
import type { Line } from '../line.ts';

/** A string that is not a key, or a plain number. Keys are matched too, so that digits in them are passed over. */
const TOKEN = /"[^"]*"(\s*:)?|\d[\d.]*/g;

/**
 * The text of one JSON line without its values. A server writes line after line with the same keys, and a line that
 * has the same text between its values needs no parsing. Neither line may hold a backslash or a control byte.
 */
export class JsonTemplate {
  /** The line with each value's number in its place, as a string. */
  readonly numbered: string;
  /** Where the values of the last line that fitted lie, as ColumnReader takes them. */
  readonly bounds: Int32Array;
  /** The text before each value and after the last, back to back, and where each piece ends. */
  private readonly literals: DataView;
  private readonly literalEnds: number[] = [];
  /** For each value, the mark of its closing quote; 0 for a number. */
  private readonly closingMarks: number[] = [];

  /** `label` is what stands before the object. Both are Latin-1, so that a character is a byte. */
  constructor(label: string, object: string) {
    let literals = label;
    let from = 0;
    let quotes = label.split('"').length - 1;
    this.numbered = object.replace(TOKEN, (token: string, colon: string | undefined, at: number) => {
      const isString = token.startsWith('"');
      if (isString) quotes += 2;
      if (colon) return token;
      const edge = isString ? 1 : 0;
      literals += object.slice(from, at + edge);
      from = at + token.length - edge;
      this.literalEnds.push(literals.length);
      return `"${this.closingMarks.push(isString ? quotes : 0) - 1}"`;
    });
    literals += object.slice(from);
    this.literalEnds.push(literals.length);
    this.literals = new DataView(Uint8Array.from(Buffer.from(literals, 'latin1')).buffer);
    this.bounds = newBounds(this.closingMarks.length);
  }

  get valueCount(): number {
    return this.closingMarks.length;
  }

  /** The line must be marked at its quotes, and have as many as the template's own. */
  fits({ bytes, view, marks, start, end }: Line): boolean {
    const { literals, literalEnds, closingMarks, bounds } = this;
    let at = start;
    for (let value = 0, from = 0; ; value++) {
      const to = literalEnds[value];
      if (at + to - from > end) return false;
      for (; from + 4 <= to; from += 4, at += 4)
        if (view.getInt32(at, true) !== literals.getInt32(from, true)) return false;
      for (; from < to; from++, at++) if (bytes[at] !== literals.getUint8(from)) return false;
      if (value === closingMarks.length) return at === end;

      bounds[value * 2] = at - 1;
      if (closingMarks[value] > 0) at = marks[closingMarks[value]];
      else if (!isDigit(bytes[at])) return false;
      else at = endOfNumber(bytes, at);
      bounds[value * 2 + 1] = at;
    }
  }
}

/** As far as JSON allows it to go, so that no line fits which parsing would refuse. */
function endOfNumber(bytes: Buffer, start: number): number {
  let at = start + 1;
  if (bytes[start] !== ZERO) while (isDigit(bytes[at])) at++;
  if (bytes[at] !== DOT || !isDigit(bytes[at + 1])) return at;
  do at++;
  while (isDigit(bytes[at]));
  return at;
}
