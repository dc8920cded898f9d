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
    const unknownRows = this.replaceKnown(column);
    if (unknownRows.length === 0) return;
    const { texts, keys } = this;
    const unknown = [...new Set(unknownRows.map((row) => column[row]))];
    keysOf(unknown.map((index) => texts[index])).forEach((key, at) => {
      keys[unknown[at]] = key;
      texts[unknown[at]] = '';
    });
    for (const row of unknownRows) column[row] = keys[column[row]];
  }

  /** Gives the rows that it left. */
  private replaceKnown(column: Uint32Array): number[] {
    const { keys } = this;
    const unknownRows: number[] = [];
    for (let row = 0; row < column.length; row++) {
      const key = keys[column[row]];
      if (key < 0) unknownRows.push(row);
      else column[row] = key;
    }
    return unknownRows;
  }
}
