import type { Reapplied } from '../../../shared/contract/deletion.ts';
import type { Context } from '../handler.ts';
import { ImportReport, withVisits } from '../import/importReport.ts';
import type { Pass } from '../import/passes.ts';
import { SiteWriter } from '../import/siteWriter.ts';
import { pauseFor } from '../pause.ts';
import { piecesOfSite } from '../pieces/pieces.ts';
import { sourcesOfSite } from '../pieces/sources.ts';
import { loadSiteRules } from '../sync/loadSiteRules.ts';
import { keysInUse } from '../tickets/keyFile.ts';
import { locate } from './locate.ts';
import { reread } from './reread.ts';
import { revise } from './revision.ts';

const TASK = 'Apply current rules to past imports';

/** Reads the lines that the site's imports took again, by today's settings. It takes no line that they did not. */
export function reapplyRules(siteId: number, context: Context): Promise<Reapplied> {
  const db = context.workspace.warehouse;
  return revise(context, TASK, '', async () => {
    const site = loadSiteRules(db, siteId);
    const sources = Map.groupBy(sourcesOfSite(db, siteId), ({ pieceId }) => pieceId);
    const pieces = piecesOfSite(db, siteId).filter(({ id }) => sources.has(id));
    const { files, missing } = await locate(context, site, pieces);
    const passes = [...new Set(pieces).difference(new Set(missing))].flatMap((piece) =>
      (sources.get(piece.id) ?? []).map(({ id, importId, times, lines, overlaps }, index, all): Required<Pass> => ({
        piece,
        region: { times, lines },
        earlier: all.slice(0, index),
        importId,
        refills: { sourceId: id, overlaps },
      })),
    );
    const sourceIds = new Set(passes.map(({ refills }) => refills.sourceId));
    const writer = new SiteWriter(db, site, keysInUse(context.workspace, site));
    const report = new ImportReport({ importId: 0, description: TASK }, [site], context.onProgress, TASK);
    await writer.removeFacts(sourceIds, { pause: pauseFor(context.signal) });
    await reread(context, writer, report, files, passes);
    const result = withVisits(db, report.toResult(db, 'completed'), sourceIds.size > 0 ? 0 : null);
    return {
      result: { ...result, status: 'completed', errors: [] },
      missing: [...new Set(missing.map(({ path }) => path))],
    };
  });
}
