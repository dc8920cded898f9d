import { homedir } from 'node:os';
import { join } from 'node:path';

/** The user's own, as what it holds is run. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'winnow');
