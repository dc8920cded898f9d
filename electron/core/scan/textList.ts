import type { TicketHolder } from '../users/tickets.ts';
import { grown } from '../warehouse/columns.ts';

/** The writer's copy of one scanner's texts, with what it has worked out for each. Index 0 is no text. */
export class TextList {
  /** A text that has been worked out is emptied. */
  readonly texts = [''];
  /** For tickets. */
  readonly holders: (TicketHolder | null)[] = [null];
  /** The dictionary's key; for tickets, that of the registered ID. -1 until it is known. */
  private keys = Int32Array.of(0);

  append(texts: readonly string[]): void {
    const first = this.texts.length;
    for (let at = 0; at < texts.length; at++) {
      this.texts.push(texts[at]);
      this.holders.push(null);
    }
    if (this.texts.length > this.keys.length) this.keys = grown(this.keys, this.texts.length * 2);
    this.keys.fill(-1, first, this.texts.length);
  }

  /** The distinct indexes that have no key. From now on they count as having 0, until `setKeys`. */
  claimUnknown(indexes: Uint32Array): Uint32Array {
    const { keys } = this;
    const unknown = new Uint32Array(indexes.length);
    let count = 0;
    for (let row = 0; row < indexes.length; row++) {
      if (keys[indexes[row]] >= 0) continue;
      keys[indexes[row]] = 0;
      unknown[count++] = indexes[row];
    }
    return unknown.subarray(0, count);
  }

  takeTexts(indexes: Uint32Array): string[] {
    const { texts } = this;
    return Array.from(indexes, (index) => {
      const text = texts[index];
      texts[index] = '';
      return text;
    });
  }

  setKeys(indexes: Uint32Array, keys: Uint32Array): void {
    for (let at = 0; at < indexes.length; at++) this.keys[indexes[at]] = keys[at];
  }

  copyKeys(indexes: Uint32Array, into: Uint32Array): void {
    const { keys } = this;
    for (let row = 0; row < indexes.length; row++) into[row] = keys[indexes[row]];
  }
}
