import { UserError } from '../../../shared/errors.ts';
import type { Context } from '../handler.ts';
import type { ImportReport } from '../import/importReport.ts';
import type { Pass } from '../import/passes.ts';
import { SiteImport } from '../import/siteImport.ts';
import type { SiteWriter } from '../import/siteWriter.ts';
import { totalSize, type FoundFile } from '../logs/findLogs.ts';
import { NO_END } from '../pieces/intervals.ts';
import { tuningFor } from '../scan/scanPool.ts';

/** Makes passes over known pieces, which `locate` has found in these files. It does all of them, or throws. */
export async function reread(
  { signal }: Context,
  writer: SiteWriter,
  report: ImportReport,
  files: FoundFile[],
  passes: readonly Pass[],
): Promise<void> {
  const waiting = Map.groupBy(passes, ({ piece }) => piece?.id);
  const takers = new Map<number, string>();
  report.bytesTotal = totalSize(files);
  await new SiteImport({
    writer,
    report,
    // A piece can be in several files, and a file is planned for more than once.
    plan: (chain, _isComplete, path) =>
      chain.flatMap(({ id }) => {
        if (!takers.has(id)) takers.set(id, path);
        return takers.get(id) === path ? (waiting.get(id) ?? []) : [];
      }),
    range: { from: 0, to: NO_END },
    retryCount: writer.site.settings.retryCount,
    tuning: tuningFor(report.bytesTotal),
    signal,
    checkpoint: () => writer.settleIfDue(),
    bytesBefore: 0,
  }).run(files);

  const readers = new Set(report.files.flatMap(({ path, error }) => (error ? [] : path)));
  const unread = passes.find(({ piece }) => !readers.has(takers.get(piece?.id ?? 0) ?? ''));
  if (unread) {
    const path = takers.get(unread.piece?.id ?? 0) ?? unread.piece?.path;
    const cause = report.files.find((file) => file.path === path)?.error?.message ?? 'It changed meanwhile.';
    throw new UserError(`${path} could not be read again. ${cause} Nothing was changed.`);
  }
  await writer.settle();
}
