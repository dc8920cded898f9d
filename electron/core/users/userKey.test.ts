import { expect, test } from 'vitest';
import { userKey } from './userKey.ts';

test('similar texts give different keys, and one text gives one key whatever came before it', () => {
  const texts = Array.from({ length: 200_000 }, (_, index) => `10.${index % 250}.${Math.floor(index / 250)}.1`);
  expect(new Set(texts.map((text) => userKey(1, 'client', text))).size).toBe(texts.length);
  const first = userKey(1, 'ticket', 'abcde');
  userKey(1, 'ticket', 'é'.repeat(5000));
  expect(userKey(1, 'ticket', 'abcde')).toBe(first);
});
