import { statSync } from 'node:fs';
import type { ExclusionPreview, PreviewRequest } from '../../../shared/contract/preview.ts';
import { UserError } from '../../../shared/errors.ts';
import { checkExclusionName } from '../../../shared/exclusionNames.ts';
import { pendingRules } from '../admin/pendingRules.ts';
import { readSite } from '../admin/sites.ts';
import { Matchers } from '../classify/classifier.ts';
import type { Context } from '../handler.ts';
import { guardWorkspace } from '../import/chooseLogs.ts';
import { fileAt, findFiles, type FoundFile } from '../logs/findLogs.ts';
import { pauseFor } from '../pause.ts';
import type { SiteRules } from '../siteRules.ts';
import type { Workspace } from '../workspace.ts';
import { readSample, readWhole } from './logReading.ts';
import { RuleEffect } from './ruleEffect.ts';
import { SUBJECTS, ValueCounts } from './valueCounts.ts';

interface Sample {
  site: SiteRules;
  found: FoundFile[];
  counts: ValueCounts;
  logs: Pick<ExclusionPreview, 'files' | 'isEstimate'>;
}

/** A full preview starts its counts afresh after this many lines, which bounds its memory. */
const LINES_PER_BATCH = 500_000;
/** A live log is sampled again after this long without a preview, and so never in the middle of typing. */
const SAMPLE_LIFE_MILLISECONDS = 60_000;

/** The sample is kept between keystrokes, for as long as what it was made from stays the same. */
let kept: { key: string; expires: number; sample: Promise<Sample> } | undefined;
let fullPreview = new AbortController();

export async function previewExclusion(
  request: PreviewRequest,
  { workspace, signal }: Context,
): Promise<ExclusionPreview> {
  fullPreview.abort(new UserError('A newer preview has taken its place.'));
  const superseded = (fullPreview = new AbortController()).signal;
  const { category, name } = request.exclusion;
  const checked = name === '' ? { name } : checkExclusionName(category, name, []);
  if ('problem' in checked) throw new UserError(checked.problem);

  const { site, found, counts, logs } = await sampleFor(workspace, request);
  const effect = new RuleEffect(site, { ...request.exclusion, name: checked.name, id: 0 });
  if (!request.full || !logs.isEstimate) {
    effect.add(counts);
    return effect.result(logs);
  }

  const pause = pauseFor(AbortSignal.any([signal, superseded]));
  const matchers = new Matchers(site);
  let batch = new ValueCounts(matchers, [SUBJECTS[category]]);
  const files = await readWhole(found, site, async (reader, server, weight) => {
    await pause();
    batch.add(reader, server, weight);
    if (batch.lines < LINES_PER_BATCH) return;
    effect.add(batch);
    batch = new ValueCounts(matchers, [SUBJECTS[category]]);
  });
  effect.add(batch);
  return effect.result({ files, isEstimate: false });
}

function sampleFor(workspace: Workspace, { siteId, draft, paths = [] }: PreviewRequest): Promise<Sample> {
  const config = readSite(workspace.admin, siteId);
  const places = paths.length > 0 ? paths : lastImportedLogs(workspace, siteId);
  const stampOf = (path: string): unknown => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  const key = JSON.stringify([workspace.directory, config, draft, places, stampOf(workspace.crawlerFile)]);
  if (kept?.key !== key || kept.expires < Date.now()) {
    const folders = config.servers.flatMap(({ logDirectory }) => logDirectory || []);
    const readable = (from: string[]): FoundFile[] =>
      guardWorkspace(workspace, findFiles(from)).filter(({ error }) => !error);
    const found = readable(paths.length > 0 ? paths : places.flatMap(fileAt));
    const sample = takeSample(
      pendingRules(workspace, siteId, draft),
      found.length > 0 || paths.length > 0 ? found : readable(folders),
    );
    kept = { key, sample, expires: 0 };
  }
  kept.expires = Date.now() + SAMPLE_LIFE_MILLISECONDS;
  return kept.sample;
}

async function takeSample(site: SiteRules, found: FoundFile[]): Promise<Sample> {
  const counts = new ValueCounts(new Matchers(site));
  const logs = await readSample(found, site, (reader, server, weight) => counts.add(reader, server, weight));
  return { site, found, counts, logs };
}

/** Where the logs of the last import that brought anything were last seen. */
function lastImportedLogs({ warehouse }: Workspace, siteId: number): string[] {
  const select = `SELECT DISTINCT Path FROM Piece JOIN Source USING (PieceID) WHERE SiteID = :siteId
    AND ImportID = (SELECT max(ImportID) FROM Piece JOIN Source USING (PieceID) WHERE SiteID = :siteId)`;
  return warehouse.prepare<unknown[], string>(select).pluck().all({ siteId });
}
