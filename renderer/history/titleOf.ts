import type { ImportResult } from '../../shared/imports.ts';
import { fileName, plural } from '../ui/format.ts';

export function titleOf({ description, files }: ImportResult): string {
  return description || (files.length === 1 ? fileName(files[0].path) : plural(files.length, 'file'));
}
