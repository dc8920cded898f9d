import { grown } from '../warehouse/columns.ts';

/** The writer's side of one scanner's texts: a text until its dictionary key is known, and then only the key. */
export class TextList {
  /** Index 0 is no text. */
  private readonly texts = [''];
  /** -1 until it is known. */
  private keys = Int32Array.of(0);

  append(texts: readonly string[]): void {
    const first = this.texts.length;
    for (let at = 0; at < texts.length; at++) this.texts.push(texts[at]);
    if (this.texts.length > this.keys.length) this.keys = grown(this.keys, this.texts.length * 2);
    this.keys.fill(-1, first, this.texts.length);
  }

  /** Turns a column of indexes into one of keys. */
  toKeys(column: Uint32Array, keysOf: (texts: string[]) => Uint32Array): void {
    const unknown = this.claimUnknown(column);
    if (unknown.length > 0) this.setKeys(unknown, keysOf(this.takeTexts(unknown)));
    lookUp(column, this.keys);
  }

  private takeTexts(indexes: number[]): string[] {
    const taken: string[] = [];
    for (let at = 0; at < indexes.length; at++) {
      taken.push(this.texts[indexes[at]]);
      this.texts[indexes[at]] = '';
    }
    return taken;
  }

  private setKeys(indexes: number[], keys: Uint32Array): void {
    for (let at = 0; at < indexes.length; at++) this.keys[indexes[at]] = keys[at];
  }

  /** The distinct indexes that have no key. They count as having 0 from now on. */
  private claimUnknown(column: Uint32Array): number[] {
    const { keys } = this;
    const unknown: number[] = [];
    for (let row = 0; row < column.length; row++) {
      const index = column[row] | 0;
      if (keys[index] >= 0) continue;
      keys[index] = 0;
      unknown.push(index);
    }
    return unknown;
  }
}

function lookUp(column: Uint32Array, keys: Int32Array): void {
  for (let row = 0; row < column.length; row++) column[row] = keys[column[row]];
}
