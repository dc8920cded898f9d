import type { SiteConfig } from '../../../shared/site.ts';
import type { Db } from '../database.ts';
import type { LogFile } from '../logs/logFile.ts';
import type { Pause } from '../pause.ts';
import { matchPieces, recallFile, type Match } from '../pieces/pieces.ts';
import { openLog, type OpenLog } from './openLog.ts';

export interface IdentifiedLog extends Match {
  format: string;
  /** Null when the file's stamp was enough to know it. */
  log: OpenLog | null;
}

/** Which of the site's known pieces a file starts with. Null when it has no data lines yet. */
export async function identifyLog(
  db: Db,
  site: Pick<SiteConfig, 'id' | 'servers' | 'settings'>,
  file: LogFile,
  pause: Pause,
): Promise<IdentifiedLog | null> {
  const recalled = recallFile(db, site.id, file.path, file.stamp);
  if (recalled) return { ...recalled, isComplete: true, log: null };
  const log = await openLog(file, site, pause);
  return log && { ...(await matchPieces(db, site.id, log.head, log.open, pause)), format: log.format, log };
}
