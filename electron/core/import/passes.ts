import type { Db } from '../database.ts';
import { EVERYTHING, intersect, type Intervals } from '../pieces/intervals.ts';
import { spanOf, type Piece } from '../pieces/pieces.ts';
import { sourcesOfPiece, without, type Region } from '../pieces/sources.ts';

/** One reading of a known piece, or of the text after a log's known pieces. It makes or refills one source. */
export interface Pass {
  /** Null for the text that is new. */
  piece: Piece | null;
  /** What to take. */
  region: Region;
  /** What earlier imports have dealt with, and so is not counted again. */
  earlier: Region[];
  importId: number;
  /** Set to refill a source, whose overlaps then stand as they are. */
  refills?: { sourceId: number; overlaps: Intervals };
}

/** Chooses the passes over a log from the known pieces that it starts with. */
export type Planner = (chain: Piece[], isComplete: boolean, path: string) => Pass[];

/** Takes whatever the site does not yet have of the wanted times. */
export function takeWhatIsMissing(db: Db, importId: number, wanted: Intervals): Planner {
  const all: Region = { times: wanted, lines: EVERYTHING };
  return (chain, isComplete) => {
    const again = chain.flatMap((piece): Pass[] => {
      const earlier = sourcesOfPiece(db, piece.id);
      return without(all, earlier)
        .filter(({ times }) => earlier.length === 0 || intersect(times, spanOf(piece)).length > 0)
        .map((region) => ({ piece, region, earlier, importId }));
    });
    return isComplete ? again : [...again, { piece: null, region: all, earlier: [], importId }];
  };
}
