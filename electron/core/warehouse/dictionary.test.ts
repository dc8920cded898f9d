import { expect, test } from 'vitest';
import { TestWorkspace } from '../testing/testWorkspace.ts';
import { Dictionary, textsOf } from './dictionary.ts';

test('each text keeps one key of its own, also where hashes collide', () => {
  const db = new TestWorkspace().workspace.warehouse;
  db.exec('UPDATE TextHashSeed SET Seed = 1');
  const texts = Array.from({ length: 250_000 }, (_, index) => `/é"${index * 7919}`);
  const first = new Dictionary(db, 'Path');
  const keys = [...first.keysOf(texts.slice(0, 1000)), ...first.keysOf([...texts.slice(1000), texts[0], texts.at(-1)])];
  expect(keys.splice(-2)).toEqual([1, texts.length]);

  const hashes = db
    .prepare('SELECT Hashes FROM TextHash')
    .pluck()
    .all()
    .flatMap((part) => [...new Int32Array(part.buffer)]);
  expect(new Set(hashes).size).toBeLessThan(texts.length);
  expect(textsOf(db, 'Path', keys).join()).toBe(texts.join());
  expect(new Dictionary(db, 'Path').keysOf(texts).join()).toBe(keys.join());
});
