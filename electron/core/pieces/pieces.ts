import type { Db } from '../database.ts';
import { READ_OFFSET } from '../logs/byteSource.ts';
import { crc32 } from '../logs/checksums.ts';
import { START, type Position } from '../logs/chunker.ts';
import type { Layout } from '../logs/layout.ts';
import { ANY_HEAD } from '../logs/recognise.ts';
import type { Opener } from '../logs/unpack.ts';
import type { Pause } from '../pause.ts';
import { statement } from '../warehouse/statements.ts';
import { interval, type Intervals } from './intervals.ts';
import type { Run } from './overlap.ts';

/** A point in a log, with all that is needed to read on from there. */
export interface Bookmark {
  /** With the checksum of all text before it. */
  position: Position & { crc: number };
  layout: Layout;
  /** The valid lines before it. */
  validLines: number;
  /** The line ends before it. */
  lineEnds: number;
  /** The runs of repeated lines that reach up to it. */
  runs: Run[];
}

/** A stretch of a log's text, which starts where its parent ends. */
export interface Piece {
  id: number;
  rootId: number;
  parentId: number | null;
  ending: Bookmark;
  /** Null while it has no valid line. */
  firstTime: number | null;
  lastTime: number | null;
  /** Where it was last seen. */
  path: string;
}

export function startOfLog(layout: Layout): Bookmark {
  return { position: { ...START, crc: 0 }, layout, validLines: 0, lineEnds: 0, runs: [] };
}

function selectPieces(db: Db, condition: string, ...values: unknown[]): Piece[] {
  const select = `
    SELECT PieceID AS id, RootID AS rootId, ParentID AS parentId, Ending AS ending, FirstTime AS firstTime,
      LastTime AS lastTime, Path AS path
    FROM Piece WHERE ${condition}`;
  const rows = statement<Omit<Piece, 'ending'> & { ending: string }>(db, select).all(...values);
  return rows.map((row) => ({ ...row, ending: JSON.parse(row.ending) }));
}

export function piecesOfSite(db: Db, siteId: number): Piece[] {
  return selectPieces(db, 'SiteID = ?', siteId);
}

/** From the start of the log to the end of the last piece. */
function chainTo(last: Piece | undefined, pieces: Map<number, Piece>): Piece[] {
  const chain: Piece[] = [];
  for (let piece = last; piece; piece = pieces.get(piece.parentId ?? 0)) chain.push(piece);
  return chain.reverse();
}

export interface Match {
  /** The longest chain of known pieces that the log starts with. */
  chain: Piece[];
  /** The log ends where the chain does. */
  isComplete: boolean;
}

const READ_BYTES = 1 << 20;

/** Knows a log by its content: a piece matches if the checksum of all text up to its end does. */
export async function matchPieces(db: Db, siteId: number, head: number, open: Opener, pause: Pause): Promise<Match> {
  // Not IN, for which SQLite builds a table each time.
  const heads = head === ANY_HEAD ? [head] : [head, ANY_HEAD];
  const candidates = heads.flatMap((one) => selectPieces(db, 'SiteID = ? AND Head = ?', siteId, one));
  if (candidates.length === 0) return { chain: [], isComplete: false };
  candidates.sort((a, b) => a.ending.position.offset - b.ending.position.offset || a.id - b.id);
  const matched = new Map<number, Piece>();
  const buffer = Buffer.allocUnsafe(READ_OFFSET + READ_BYTES).subarray(READ_OFFSET);
  const source = await open();
  try {
    let longest: Piece | undefined;
    let offset = 0;
    let crc = 0;
    for (const piece of candidates) {
      if (piece.parentId !== null && !matched.has(piece.parentId)) continue;
      const end = piece.ending.position;
      while (offset < end.offset) {
        const count = await source.read(buffer.subarray(0, end.offset - offset));
        if (count === 0) break;
        crc = crc32(buffer.subarray(0, count), crc);
        offset += count;
        await pause();
      }
      if (offset < end.offset) break;
      if (crc === end.crc) matched.set(piece.id, (longest = piece));
    }
    const isComplete = offset === longest?.ending.position.offset && (await source.read(buffer.subarray(0, 1))) === 0;
    return { chain: chainTo(longest, matched), isComplete };
  } finally {
    await source.close();
  }
}

/** The chain that a file was found to be, if its stamp is what it was then. */
export function recallFile(
  db: Db,
  siteId: number,
  path: string,
  stamp: string,
): { chain: Piece[]; format: string } | null {
  const select =
    'SELECT PieceID AS pieceId, Format AS format FROM SeenFile WHERE SiteID = ? AND Path = ? AND Stamp = ?';
  const seen = statement<{ pieceId: number; format: string }>(db, select).get(siteId, path, stamp);
  if (!seen) return null;
  const family = selectPieces(db, 'RootID = (SELECT RootID FROM Piece WHERE PieceID = ?)', seen.pieceId);
  const byId = new Map(family.map((piece) => [piece.id, piece]));
  return { chain: chainTo(byId.get(seen.pieceId), byId), format: seen.format };
}

export function rememberFile(
  db: Db,
  siteId: number,
  file: { path: string; stamp: string },
  format: string,
  last: Piece,
): void {
  statement(db, 'INSERT OR REPLACE INTO SeenFile VALUES (?, ?, ?, ?, ?)').run(
    siteId,
    file.path,
    file.stamp,
    format,
    last.id,
  );
  statement(db, 'UPDATE Piece SET Path = ?, WholeLines = ? WHERE PieceID = ?').run(
    file.path,
    last.ending.validLines,
    last.id,
  );
}

export function addPiece(
  db: Db,
  siteId: number,
  parent: Piece | undefined,
  head: number,
  start: Bookmark,
  path: string,
): Piece {
  const insert = `INSERT INTO Piece (SiteID, RootID, ParentID, Head, Ending, Path) VALUES (?, 0, ?, ?, '', ?)`;
  const parentId = parent?.id ?? null;
  const id = Number(statement(db, insert).run(siteId, parentId, head, path).lastInsertRowid);
  return { id, rootId: parent?.rootId ?? id, parentId, ending: start, firstTime: null, lastTime: null, path };
}

export function savePiece(db: Db, { id, rootId, ending, firstTime, lastTime }: Piece): void {
  const update = 'UPDATE Piece SET RootID = ?, Ending = ?, FirstTime = ?, LastTime = ? WHERE PieceID = ?';
  statement(db, update).run(rootId, JSON.stringify(ending), firstTime, lastTime, id);
}

/** The seconds from its first valid line to its last. */
export function spanOf(piece: Piece | undefined): Intervals {
  return !piece || piece.firstTime === null || piece.lastTime === null
    ? []
    : interval(piece.firstTime, piece.lastTime + 1);
}
