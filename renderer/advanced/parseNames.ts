import { settingsSchema } from '../../shared/settings.ts';
import type { Parsed } from '../ui/ParsedField.tsx';
import { parseWith, splitList } from '../ui/parsers.ts';

export function parseNames(text: string): Parsed<string[]> {
  const problem = 'Type only the name: no "=" or value, and at most 128 characters.';
  return parseWith(settingsSchema.shape.customCookies, splitList(text), problem);
}

export function parseFileNames(text: string): Parsed<string[]> {
  return /[/\\*?]/.test(text)
    ? { problem: 'Type a file name such as index.html, with no folder or wildcard.' }
    : parseNames(text);
}
