import type { DeletionSize, DeletionTarget } from '../../../shared/contract/deletion.ts';
import { UserError } from '../../../shared/errors.ts';
import { OUTCOME } from '../classify/classifier.ts';
import type { Db } from '../database.ts';
import { QUARTER_HOUR } from '../logs/clock.ts';
import { NO_END } from '../pieces/intervals.ts';
import { piecesOfSite } from '../pieces/pieces.ts';
import { sourcesOfSite, type Source } from '../pieces/sources.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import { HIT_TOTALS } from '../warehouse/factTables.ts';

/** The facts of one site that a deletion removes: those of these sources, from `from` up to `to`. */
export interface Selection {
  siteId: number;
  sources: Source[];
  from: number;
  to: number;
}

export function select(db: Db, target: DeletionTarget): Selection[] {
  const from = target.kind === 'range' ? Math.max(target.from ?? 0, 0) : 0;
  const to = target.kind === 'range' ? (target.to ?? NO_END) : NO_END;
  if (from >= to) throw new UserError('The date range must end after it starts.');
  if (from % QUARTER_HOUR !== 0 || (to !== NO_END && to % QUARTER_HOUR !== 0)) {
    throw new UserError('Excluded hits are kept by the quarter hour, so a range to delete must start and end on one.');
  }
  if (target.kind === 'import' && !db.prepare('SELECT 1 FROM Import WHERE ImportID = ?').get(target.importId)) {
    throw new UserError(`There is no import ${target.importId}.`);
  }
  const siteIds = db.prepare<[], number>('SELECT SiteID FROM Site').pluck().all();
  return siteIds
    .filter((siteId) => target.kind === 'import' || (target.siteId ?? siteId) === siteId)
    .map((siteId) => {
      const sources = sourcesOfSite(db, siteId).filter(
        ({ importId }) => target.kind !== 'import' || importId === target.importId,
      );
      return { siteId, sources, from, to };
    })
    .filter(({ sources }) => sources.length > 0);
}

export function measure(db: Db, selections: Selection[]): Omit<DeletionSize, 'orders' | 'profiles'> {
  const size = { hits: 0, requests: 0 };
  const files = new Set<number | undefined>();
  const imports = new Set<number>();
  let firstTime = Infinity;
  let lastTime = -Infinity;
  for (const { siteId, sources, from, to } of selections) {
    const chosen = new Set(sources.map(({ id }) => id));
    const touched = new Set<number>();
    for (const block of listBlocks(db, HIT_TOTALS, siteId, from, to - 1)) {
      const { source, time, outcome, hits } = readBlock(db, HIT_TOTALS, block, ['source', 'time', 'outcome', 'hits']);
      for (let row = 0; row < block.rowCount; row++) {
        if (time[row] < from || time[row] >= to || !chosen.has(source[row])) continue;
        touched.add(source[row]);
        size.hits += hits[row];
        if (outcome[row] === OUTCOME.request) size.requests += hits[row];
        firstTime = Math.min(firstTime, time[row]);
        lastTime = Math.max(lastTime, time[row] + QUARTER_HOUR - 1);
      }
    }
    const roots = new Map(piecesOfSite(db, siteId).map(({ id, rootId }) => [id, rootId]));
    for (const { pieceId, importId } of sources.filter(({ id }) => touched.has(id))) {
      files.add(roots.get(pieceId));
      imports.add(importId);
    }
  }
  const span = size.hits > 0 ? { firstTime, lastTime } : { firstTime: null, lastTime: null };
  return { ...size, files: files.size, imports: imports.size, ...span };
}
