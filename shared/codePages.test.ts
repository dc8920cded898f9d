import { expect, test } from 'vitest';
import { encodingOf } from './codePages.ts';

test.each([
  ['1252', 'windows-1252'],
  ['CP932', 'shift_jis'],
  ['65001', 'utf-8'],
  ['28592', 'iso-8859-2'],
  ['874', 'windows-874'],
  ['UTF8', 'utf-8'],
  ['437', null],
  ['klingon', null],
])('the code page %s is %s', (typed, encoding) => expect(encodingOf(typed)).toBe(encoding));
