import type { Db } from '../database.ts';
import { statement } from '../warehouse/statements.ts';
import { contains, intersect, subtract, type Intervals } from './intervals.ts';

/** The valid lines of a log whose number, counted from 0, is in `lines` and whose time is in `times`. */
export interface Region {
  times: Intervals;
  lines: Intervals;
}

/** What one import took of one piece. Every stored fact names its source. */
export interface Source extends Region {
  id: number;
  pieceId: number;
  importId: number;
  /** The lines that it left out because another file had given them. */
  overlaps: Intervals;
}

type SourceRow = Pick<Source, 'id' | 'pieceId' | 'importId'> & Record<'times' | 'lines' | 'overlaps', string>;

function selectSources(db: Db, condition: string, value: number): Source[] {
  const select = `
    SELECT SourceID AS id, PieceID AS pieceId, ImportID AS importId, Times AS times, Lines AS lines, Overlaps AS overlaps
    FROM Source WHERE ${condition} ORDER BY SourceID`;
  return statement<SourceRow>(db, select)
    .all(value)
    .map((row) => ({
      ...row,
      times: JSON.parse(row.times),
      lines: JSON.parse(row.lines),
      overlaps: JSON.parse(row.overlaps),
    }));
}

export function sourcesOfPiece(db: Db, pieceId: number): Source[] {
  return selectSources(db, 'PieceID = ?', pieceId);
}

export function sourcesOfLog(db: Db, rootId: number): Source[] {
  return selectSources(db, 'PieceID IN (SELECT PieceID FROM Piece WHERE RootID = ?)', rootId);
}

export function sourcesOfSite(db: Db, siteId: number): Source[] {
  return selectSources(db, 'PieceID IN (SELECT PieceID FROM Piece WHERE SiteID = ?)', siteId);
}

/** Adds the source if its ID is 0. Gives the ID. */
export function saveSource(db: Db, source: Source): number {
  const sets = [source.times, source.lines, source.overlaps].map((set) => JSON.stringify(set));
  const values = [source.pieceId, source.importId, ...sets];
  if (source.id === 0)
    return Number(statement(db, 'INSERT INTO Source VALUES (NULL, ?, ?, ?, ?, ?)').run(values).lastInsertRowid);
  const update = 'UPDATE Source SET PieceID = ?, ImportID = ?, Times = ?, Lines = ?, Overlaps = ? WHERE SourceID = ?';
  statement(db, update).run(values, source.id);
  return source.id;
}

export function isIn(region: Region, line: number, time: number): boolean {
  return contains(region.lines, line) && contains(region.times, time);
}

/** Whether the warehouse has the line through this source. */
export function holds(source: Source, line: number, time: number): boolean {
  return isIn(source, line, time) && !contains(source.overlaps, line);
}

/** What is left of a region without the others, as separate regions. */
export function without(region: Region, others: readonly Region[]): Region[] {
  return others.reduce<Region[]>(
    (left, other) =>
      left
        .flatMap(({ times, lines }) => [
          { times: subtract(times, other.times), lines },
          { times: intersect(times, other.times), lines: subtract(lines, other.lines) },
        ])
        .filter(({ times, lines }) => times.length > 0 && lines.length > 0),
    [region],
  );
}

export function firstSourceOf(db: Db, importId: number): number | null {
  return statement<number>(db, 'SELECT min(SourceID) FROM Source WHERE ImportID = ?').pluck().get(importId) ?? null;
}

/** Their facts must have gone. Pieces that nothing was taken from, and that no other piece follows, go with them. */
export function deleteSources(db: Db, sourceIds: Iterable<number>): void {
  for (const id of sourceIds) statement(db, 'DELETE FROM Source WHERE SourceID = ?').run(id);
  const prune = statement(
    db,
    `DELETE FROM Piece WHERE PieceID NOT IN (SELECT PieceID FROM Source)
       AND NOT EXISTS (SELECT 1 FROM Piece child WHERE child.ParentID = Piece.PieceID)`,
  );
  while (prune.run().changes > 0);
}
