import nativePath from 'node:path';
import { UsageError } from './exitStatus.ts';

/** The absolute path that an argument names. */
export function pathArgument(text: string, { resolve, sep }: typeof nativePath = nativePath): string {
  // It would otherwise stand for the current folder.
  if (text === '') throw new UsageError('One of the paths is empty.');
  if (sep === '/') return resolve(text);
  // Windows reads the end of "C:\logs\" as a literal quote, which no name there can hold.
  const path = text.replace(/"$/, sep);
  if (path.includes('"')) {
    throw new UsageError(
      `A backslash before a closing quote has joined several arguments into one: ${text}. Leave that backslash out.`,
    );
  }
  return resolve(path);
}
