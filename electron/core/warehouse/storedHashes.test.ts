// A warehouse keeps these, so a change to one would make later imports count lines, texts or users twice.
import { expect, test } from 'vitest';
import { SPACE } from '../logs/ascii.ts';
import { linesOf } from '../logs/line.ts';
import { FIREFOX, w3cLine } from '../testing/logs.ts';
import { TestWorkspace } from '../testing/testWorkspace.ts';
import { combineKeys, userKey } from '../users/userKey.ts';
import { Dictionary } from './dictionary.ts';

test("a line's hash stays what it is", () => {
  const line = linesOf(`short\n${w3cLine({})}`);
  expect([0, 1].map(() => line.advance(SPACE) && line.hash)).toMatchInlineSnapshot(`
    [
      262329901,
      -1064132881,
    ]
  `);
});

test("a text's hash stays what it is", () => {
  const db = new TestWorkspace().workspace.warehouse.exec('UPDATE TextHashSeed SET Seed = 1');
  const dictionary = new Dictionary(db, 'Path');
  dictionary.keysOf(['/café/index.html']);
  dictionary.save();
  expect(db.prepare('SELECT hex(Hashes) FROM TextHash').pluck().get()).toMatchInlineSnapshot(`"75A94EFA"`);
});

test("a user's key stays what it is", () => {
  expect(combineKeys(userKey(1, 'client', '192.0.2.1'), userKey(1, 'agent', FIREFOX))).toMatchInlineSnapshot(
    `2980600686593180`,
  );
});
