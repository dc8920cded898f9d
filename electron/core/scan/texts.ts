import { printable } from '../classify/decoding.ts';

/** The texts that a scanner's results refer to. Each crosses to the writer once, however many rows use it. */
export class Texts {
  /** Roughly the bytes that the writer holds for them. */
  weight = 0;
  /** The first is a filler, which keeps the list of one kind. */
  private readonly fresh = [''];
  private next = 1;

  /** Gives the text's index, or 0 for an empty one. */
  add(text: string): number {
    if (text === '') return 0;
    this.fresh.push(printable(text));
    this.weight += text.length + 48;
    return this.next++;
  }

  take(): { texts: string[]; firstText: number } {
    const texts = this.fresh.splice(1);
    return { texts, firstText: this.next - texts.length };
  }
}
