import { expect, test } from 'vitest';
import { printable, printableLines } from './printable.ts';

test('control and direction characters are spelled out, and only lines keep their line feeds', () => {
  const text = 'a\x1b\r\n\x9b\u2028\u202e';
  expect(printable(text)).toBe(String.raw`a\u001b\u000d\u000a\u009b\u2028\u202e`);
  expect(printableLines(text)).toBe(printable(text).replace('\\u000a', '\n'));
});
