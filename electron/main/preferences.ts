import { app } from 'electron';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { writeJsonFile } from '../core/jsonFile.ts';

const schema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  isMaximized: z.boolean().default(false),
  /** The latest first. */
  recentWorkspaces: z.array(z.string()).default([]),
});
type Preferences = z.infer<typeof schema>;

const FORMAT = { id: 'winnow-preferences', version: 1, noun: 'preferences file', schema };
const MAX_RECENT = 8;

const path = (): string => join(app.getPath('userData'), 'window.json');

/** Read afresh each time, because the windows of other workspaces share the file. */
export function readPreferences(): Preferences {
  try {
    return schema.parse(JSON.parse(readFileSync(path(), 'utf8')));
  } catch {
    return schema.parse({});
  }
}

export function savePreferences(changes: Partial<Preferences>): void {
  try {
    writeJsonFile(path(), FORMAT, { ...readPreferences(), ...changes });
  } catch {
    // A full or read-only profile is no reason to keep a window from opening or closing.
  }
}

export function rememberWorkspace(directory: string): void {
  const recent = new Set([directory, ...readPreferences().recentWorkspaces]);
  savePreferences({ recentWorkspaces: [...recent].slice(0, MAX_RECENT) });
}
