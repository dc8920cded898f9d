import type { DeletionResult, DeletionTarget } from '../../../shared/contract/deletion.ts';
import { deleteCommerce } from '../commerce/deleteCommerce.ts';
import type { Db } from '../database.ts';
import type { Context } from '../handler.ts';
import { ImportReport } from '../import/importReport.ts';
import type { Pass } from '../import/passes.ts';
import { SiteWriter } from '../import/siteWriter.ts';
import { pauseFor } from '../pause.ts';
import { intersect, interval, subtract, union, type Intervals } from '../pieces/intervals.ts';
import { piecesOfSite, spanOf, type Piece } from '../pieces/pieces.ts';
import { deleteSources, saveSource, sourcesOfSite } from '../pieces/sources.ts';
import { loadSiteRules } from '../sync/loadSiteRules.ts';
import { keysInUse } from '../tickets/keyFile.ts';
import { locate } from './locate.ts';
import { reread } from './reread.ts';
import { revise } from './revision.ts';
import { measure, select, type Selection } from './selection.ts';

function describe(target: DeletionTarget): string {
  if (target.kind === 'import') return `Import ${target.importId}`;
  const time = (seconds: number | undefined, open: string): string =>
    seconds === undefined ? open : new Date(seconds * 1000).toISOString();
  return target.kind === 'range'
    ? `From ${time(target.from, 'the start')} up to ${time(target.to, 'the end')}`
    : 'Everything';
}

/** Removes imported data, so that the rest reads as if it had never come and its logs can be imported again. */
export function deleteData(target: DeletionTarget, context: Context): Promise<DeletionResult> {
  const db = context.workspace.warehouse;
  return revise(context, 'Data deletion', describe(target), async () => {
    const selections = select(db, target);
    const result: DeletionResult = {
      ...measure(db, selections),
      ...deleteCommerce(db, target),
      hitsRetaken: 0,
      warnings: [],
    };
    for (const selection of selections) {
      const site = loadSiteRules(db, selection.siteId, { evenRemoved: true });
      // Only deleting an import reads logs again.
      const keys = target.kind === 'import' ? keysInUse(context.workspace, site) : [];
      const writer = new SiteWriter(db, { ...site, settings: { ...site.settings, overlapAction: 'discard' } }, keys);
      const pieces = new Map(piecesOfSite(db, site.id).map((piece) => [piece.id, piece]));
      await removeSelection(context, writer, selection, pieces, target.kind === 'import' ? target.importId : null);
      if (target.kind === 'import') await retakeOverlaps(context, writer, selection, pieces, result);
    }
    forgetImports(db, target);
    return result;
  });
}

async function removeSelection(
  { signal }: Context,
  writer: SiteWriter,
  { sources, from, to }: Selection,
  pieces: Map<number, Piece>,
  importId: number | null,
): Promise<void> {
  const { db } = writer;
  await writer.removeFacts(new Set(sources.map(({ id }) => id)), { from, to, pause: pauseFor(signal) });
  const emptied: number[] = [];
  for (const source of sources) {
    const times = subtract(source.times, interval(from, to));
    const span = spanOf(pieces.get(source.pieceId));
    const isTouched = intersect(span, interval(from, to)).length > 0;
    if (times.length === 0 || (isTouched && intersect(times, span).length === 0)) emptied.push(source.id);
    else if (isTouched) saveSource(db, { ...source, times });
  }
  deleteSources(db, emptied);
  await writer.reopenVisits(importId, from, to);
}

/** Other logs may have left lines out because the deleted ones had them. Those lines are now theirs to give. */
async function retakeOverlaps(
  context: Context,
  writer: SiteWriter,
  deleted: Selection,
  pieces: Map<number, Piece>,
  result: DeletionResult,
): Promise<void> {
  const { db, site } = writer;
  const period = union(
    [],
    deleted.sources.flatMap(({ pieceId }): Intervals => spanOf(pieces.get(pieceId))),
  );
  const passes: (Pass & { piece: Piece })[] = [];
  for (const source of sourcesOfSite(db, site.id)) {
    const piece = pieces.get(source.pieceId) as Piece;
    const lines = intersect(source.overlaps, source.lines);
    if (lines.length === 0 || intersect(spanOf(piece), period).length === 0) continue;
    saveSource(db, { ...source, lines: subtract(source.lines, lines), overlaps: [] });
    passes.push({ piece, region: { times: source.times, lines }, earlier: [source], importId: source.importId });
  }
  if (passes.length === 0) return;

  const { files, missing } = await locate(
    context,
    site,
    passes.map(({ piece }) => piece),
  );
  const report = new ImportReport({ importId: 0, description: '' }, [site], context.onProgress, 'Data deletion');
  await reread(
    context,
    writer,
    report,
    files,
    passes.filter(({ piece }) => !missing.includes(piece)),
  );
  const { lines, outcomes } = report.toResult(db, 'completed');
  result.hitsRetaken += lines - outcomes.overlap - outcomes.otherSite;
  for (const path of new Set(missing.map((piece) => piece.path))) {
    result.warnings.push(
      `${path} may have repeated some of the deleted lines, but was not found. Import it again to get them from it.`,
    );
  }
}

/** A deleted import leaves the list of imports. Its row in TaskHistory stays. */
function forgetImports(db: Db, target: DeletionTarget): void {
  if (target.kind === 'import') db.prepare('DELETE FROM Import WHERE ImportID = ?').run(target.importId);
  if (target.kind !== 'everything') return;
  const remove = `DELETE FROM Import WHERE ImportID NOT IN (SELECT ImportID FROM Source)
    AND (:site IS NULL OR :site IN (SELECT value FROM json_each(Result, '$.siteIds')))`;
  db.prepare(remove).run({ site: target.siteId });
}
