import type { Db } from '../database.ts';
import { grown } from '../warehouse/columns.ts';
import { textsOf, type DictionaryName } from '../warehouse/dictionary.ts';
import { statement } from '../warehouse/statements.ts';
import { lookUp } from './grouping.ts';

const PENDING = 0xffffffff;

/** Sorts a dictionary's texts into named classes, numbered from 1, reading each text once. */
export class TextClasses {
  readonly names = [''];
  private readonly numbers = new Map<string, number>();
  private byKey = new Uint32Array(1024);
  private readonly db: Db;
  private readonly dictionary: DictionaryName;
  private readonly classify: (text: string) => string;

  constructor(db: Db, dictionary: DictionaryName, classify: (text: string) => string) {
    this.db = db;
    this.dictionary = dictionary;
    this.classify = classify;
  }

  classesOf(keys: Uint32Array): Uint32Array {
    const unread: number[] = [];
    for (let row = 0; row < keys.length; row++) {
      const key = keys[row];
      if (key >= this.byKey.length) this.byKey = grown(this.byKey, key * 2);
      if (this.byKey[key] !== 0) continue;
      this.byKey[key] = PENDING;
      unread.push(key);
    }
    for (const key of unread) this.byKey[key] = 0;
    textsOf(this.db, this.dictionary, unread).forEach((text, at) => {
      this.byKey[unread[at]] = this.numbers.getOrInsertComputed(
        this.classify(text ?? ''),
        (name) => this.names.push(name) - 1,
      );
    });
    return lookUp(keys, this.byKey);
  }
}

/** Keeps the classes until the warehouse changes, since a deletion can free keys for other texts. */
export function cachedClasses(dictionary: DictionaryName, classify: (text: string) => string): (db: Db) => TextClasses {
  const cache = new WeakMap<Db, { version: string; classes: TextClasses }>();
  return (db) => {
    const version = statement<string>(db, "SELECT data_version || ' ' || total_changes() FROM pragma_data_version")
      .pluck()
      .get() as string;
    let kept = cache.get(db);
    if (kept?.version !== version)
      cache.set(db, (kept = { version, classes: new TextClasses(db, dictionary, classify) }));
    return kept.classes;
  };
}
