import { ZERO } from './ascii.ts';
import { FIRST_BYTES, MAX_POSITION } from './words.ts';

/** Remembers how one time was spelled. In a busy log, most lines spell theirs the same but for the seconds. */
export class MinuteMemo {
  /** When that time's minute began. */
  minute = NaN;
  private length = -1;
  private secondsOffset = 0;
  /** The 8 to 24 bytes before the seconds, as doubles, which compare eight bytes at once. */
  private first = NaN;
  private middle = NaN;
  private last = NaN;
  /** The up to eight bytes after the seconds. */
  private readonly after = new Int32Array(2);

  /** The seconds of a time in the remembered minute, or -1 for any other text. */
  secondsOf(view: DataView, from: number, end: number): number {
    if (end - from !== this.length) return -1;
    const start = from & MAX_POSITION;
    const at = (start + this.secondsOffset) & MAX_POSITION;
    const isSame =
      view.getFloat64(start, true) === this.first &&
      view.getFloat64((start + at - 8) >> 1, true) === this.middle &&
      view.getFloat64(at - 8, true) === this.last &&
      (end === at + 2 ||
        (wordAfter(view, at + 2, end) === this.after[0] && wordAfter(view, at + 6, end) === this.after[1]));
    return isSame ? secondsAt(view, at) : -1;
  }

  /** `at` is where the time's seconds are, or -1. */
  remember(view: DataView, start: number, end: number, at: number, time: number): void {
    const fits = time >= 0 && at - start >= 8 && at - start <= 24 && end - at <= 10 && secondsAt(view, at) >= 0;
    this.length = fits ? end - start : -1;
    if (!fits) return;
    this.minute = time - secondsAt(view, at);
    this.secondsOffset = at - start;
    this.first = view.getFloat64(start, true);
    this.middle = view.getFloat64((start + at - 8) >> 1, true);
    this.last = view.getFloat64(at - 8, true);
    this.after[0] = wordAfter(view, at + 2, end);
    this.after[1] = wordAfter(view, at + 6, end);
  }
}

const wordAfter = (view: DataView, at: number, end: number): number =>
  view.getInt32(at, true) & FIRST_BYTES[end - at + 12];

const secondsAt = (view: DataView, at: number): number => {
  const digits = view.getInt16(at, true);
  const tens = (digits & 255) ^ ZERO;
  const ones = ((digits >> 8) & 255) ^ ZERO;
  return tens < 6 && ones < 10 ? tens * 10 + ones : -1;
};
