import type { Db } from '../database.ts';
import type { FoundFile } from '../logs/findLogs.ts';
import { statement } from '../warehouse/statements.ts';
import { EVERYTHING } from './intervals.ts';

/**
 * For each file its format, if it is as it was when last read and all of its log was taken; else null. A folder that is
 * imported every night holds little else, so they are found in one query and never opened.
 */
export function formatsOfFinished(db: Db, siteId: number, files: readonly FoundFile[]): (string | null)[] {
  const select = `
    SELECT json_group_array((
      SELECT Format FROM SeenFile seen JOIN Piece last USING (PieceID)
      WHERE seen.SiteID = :siteId AND seen.Path = file.key AND Stamp = file.value AND NOT EXISTS (
        SELECT 1 FROM Piece WHERE RootID = last.RootID AND NOT EXISTS (
          SELECT 1 FROM Source WHERE Source.PieceID = Piece.PieceID AND Times = :everything AND Lines = :everything))))
    FROM json_each(:stamps) file`;
  const stamps = `{${files.map(({ path, stamp = '' }) => `${JSON.stringify(path)}:"${stamp}"`)}}`;
  const everything = JSON.stringify(EVERYTHING);
  return JSON.parse(statement<string>(db, select).pluck().get({ siteId, stamps, everything }) as string);
}
