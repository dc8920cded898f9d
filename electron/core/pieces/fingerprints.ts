import type { Db } from '../database.ts';
import { statement } from '../warehouse/statements.ts';

/** The hashes of consecutive valid lines of a known log. */
export interface Fingerprints {
  pieceId: number;
  rootId: number;
  /** The number of valid lines that the log had, if it once ended with this piece. */
  wholeLines: number | null;
  firstLine: number;
  firstTime: number;
  lastTime: number;
  hashes: Int32Array;
}

export function addFingerprints(db: Db, siteId: number, prints: Omit<Fingerprints, 'rootId' | 'wholeLines'>): void {
  const { pieceId, firstLine, firstTime, lastTime, hashes } = prints;
  statement(db, 'INSERT INTO Fingerprint VALUES (NULL, ?, ?, ?, ?, ?, ?)').run(
    siteId,
    pieceId,
    firstLine,
    firstTime,
    lastTime,
    hashes,
  );
}

/** Those that may hold a line of this period, except the given pieces'. */
export function findFingerprints(
  db: Db,
  siteId: number,
  [first, last]: [number, number],
  except: ReadonlySet<number>,
): Fingerprints[] {
  const list =
    'SELECT FingerprintID AS id, PieceID AS pieceId FROM Fingerprint WHERE SiteID = ? AND LastTime >= ? AND FirstTime <= ?';
  // Without the plus, SQLite plans this anew for each value.
  const read = statement<Omit<Fingerprints, 'hashes'> & { data: Buffer }>(
    db,
    `SELECT PieceID AS pieceId, RootID AS rootId, WholeLines AS wholeLines, FirstLine AS firstLine,
       f.FirstTime AS firstTime, f.LastTime AS lastTime, Hashes AS data
     FROM Fingerprint f JOIN Piece USING (PieceID) WHERE FingerprintID = +?`,
  );
  return statement<{ id: number; pieceId: number }>(db, list)
    .all(siteId, first, last)
    .filter(({ pieceId }) => !except.has(pieceId))
    .flatMap(({ id }) => read.all(id))
    .map(({ data, ...prints }) => ({
      ...prints,
      hashes: new Int32Array(data.buffer, data.byteOffset, data.length / 4),
    }));
}
