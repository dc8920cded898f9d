import fc from 'fast-check';
import { unescape } from 'node:querystring';
import { expect, test } from 'vitest';
import { cookieFinder } from './credentials.ts';
import { userKey } from './userKey.ts';

test("a cookie's value is decoded as a URL's is", () => {
  const part = fc.constantFrom('%', '%2B', '%7b', '%C3%A9', '%FF', '%2', '%g1', '%25', '+', 'a', '4');
  const find = cookieFinder(['t']);
  fc.assert(
    fc.property(fc.array(part, { minLength: 1 }), (parts) => {
      expect(find(`a=1; t=${parts.join('')}; b=2`)).toEqual([{ name: 't', value: unescape(parts.join('')) }]);
    }),
    { seed: 20_270_102, numRuns: 1000 },
  );
});

test('similar texts give different keys, and one text gives one key whatever came before it', () => {
  const texts = Array.from({ length: 200_000 }, (_, index) => `10.${index % 250}.${Math.floor(index / 250)}.1`);
  expect(new Set(texts.map((text) => userKey(1, 'client', text))).size).toBe(texts.length);
  const first = userKey(1, 'ticket', 'abcde');
  userKey(1, 'ticket', 'é'.repeat(5000));
  expect(userKey(1, 'ticket', 'abcde')).toBe(first);
});
