import type { ImportResult, TaskProgress } from '../../../shared/imports.ts';
import { IDENTIFIED_BY, OUTCOMES, zeroCounts } from '../../../shared/outcomes.ts';
import { OUTCOME } from '../classify/classifier.ts';
import type { Db } from '../database.ts';
import { ownDomains } from '../scan/referrers.ts';
import type { SiteRules } from '../siteRules.ts';
import { sumTickets } from '../users/ticketCounts.ts';
import { countVisits } from '../visits/countVisits.ts';
import type { TaskName } from '../warehouse/tasks.ts';
import { FileReport } from './fileReport.ts';
import { missingFields } from './missingFields.ts';
import { RuleTotals } from './ruleTotals.ts';

/** Without a graphics card, showing progress once costs the window about 20 ms of processor time. */
const PROGRESS_INTERVAL_MILLISECONDS = 400;

/** All that one run tells the admin, while it runs and after. */
export class ImportReport {
  readonly files: FileReport[] = [];
  readonly notes: string[] = [];
  bytesTotal = 0;
  private readonly heading: Pick<ImportResult, 'importId' | 'description'>;
  private readonly sites: SiteRules[];
  private readonly onProgress: (progress: TaskProgress) => void;
  private readonly task: TaskName;
  private readonly started = Date.now();
  private lastProgress = 0;

  constructor(
    heading: ImportReport['heading'],
    sites: SiteRules[],
    onProgress: (progress: TaskProgress) => void,
    task: TaskName = 'Web server log import',
  ) {
    this.task = task;
    this.heading = heading;
    this.sites = sites;
    this.onProgress = onProgress;
  }

  addFile(path: string, siteId: number, maySkip: boolean): FileReport {
    const file = new FileReport(path, siteId, maySkip);
    this.files.push(file);
    return file;
  }

  showProgress(file: string, bytesDone: number): void {
    const now = Date.now();
    if (now - this.lastProgress < PROGRESS_INTERVAL_MILLISECONDS) return;
    this.lastProgress = now;
    const { bytesTotal } = this;
    const seconds = (now - this.started) / 1000;
    this.onProgress({
      task: this.task,
      file,
      bytesDone: Math.min(bytesDone, bytesTotal),
      bytesTotal,
      seconds,
      ...this.lineCounts(),
    });
  }

  /** Without visits and users, which take a pass over the warehouse to count. */
  toResult(db: Db, status: ImportResult['status']): ImportResult {
    const rules = new RuleTotals();
    const identifiedBy = zeroCounts(IDENTIFIED_BY);
    let bytesSent: number | null = null;
    let firstTime = Infinity;
    let lastTime = -Infinity;
    const { counted } = this;
    for (const { counts } of counted) {
      rules.addAll(counts.rules);
      for (const [index, name] of IDENTIFIED_BY.entries()) identifiedBy[name] += counts.identifiedBy[index];
      if (counts.bytesSent !== null) bytesSent = (bytesSent ?? 0) + counts.bytesSent;
      firstTime = Math.min(firstTime, counts.firstTime);
      lastTime = Math.max(lastTime, counts.lastTime);
    }
    const errors = this.files.flatMap(({ path, error, isSkipped }) =>
      error && !isSkipped ? `${path}: ${error.message}` : [],
    );
    return {
      ...this.heading,
      status: status === 'completed' && errors.length > 0 ? 'failed' : status,
      ...this.lineCounts(),
      siteIds: this.sites.map(({ id }) => id),
      startedAt: Math.floor(this.started / 1000),
      seconds: (Date.now() - this.started) / 1000,
      visits: 0,
      users: 0,
      identifiedBy,
      ...sumTickets(
        counted.flatMap(({ counts }) => counts.tickets),
        status !== 'running',
      ),
      bytesSent,
      firstTime: firstTime <= lastTime ? firstTime : null,
      lastTime: firstTime <= lastTime ? lastTime : null,
      rules: rules.list(db),
      files: this.files.map((file) => file.toResult()),
      missingFields: missingFields(counted),
      errors,
      warnings: [
        ...this.notes,
        ...this.files.flatMap(fileWarnings),
        ...this.sites.flatMap((site) => this.siteWarnings(site)),
      ],
    };
  }

  private get counted(): FileReport[] {
    return this.files.filter(({ hasCounts }) => hasCounts);
  }

  private lineCounts(): Pick<ImportResult, 'lines' | 'outcomes'> {
    const { counted } = this;
    const sums = OUTCOMES.map((_, index) => counted.reduce((sum, { counts }) => sum + counts.outcomes[index], 0));
    const outcomes = zeroCounts(OUTCOMES.toReversed());
    for (const [index, outcome] of OUTCOMES.entries()) outcomes[outcome] = sums[index];
    return { lines: sums.reduce((sum, count) => sum + count), outcomes };
  }

  private siteWarnings(site: SiteRules): string[] {
    const { clientAddressField, externalReferrerStartsVisit } = site.settings;
    const lacks = (field: 'forwarded' | 'host'): boolean =>
      this.files.some((file) => file.siteId === site.id && file.lacks(field));
    const warnings: string[] = [];
    if (clientAddressField && lacks('forwarded')) {
      warnings.push(`A log has no ${clientAddressField} field, so its own client address was used.`);
    }
    if (externalReferrerStartsVisit && ownDomains(site).length === 0 && lacks('host')) {
      warnings.push(
        "The site's own domain is neither logged nor set, so each of its own pages counted as an outside referrer.",
      );
    }
    return warnings;
  }
}

function fileWarnings({ path, counts, hasWaitingLine, warning }: FileReport): string[] {
  const warnings = warning && counts.lines > 0 ? [`${path}: ${warning}`] : [];
  if (hasWaitingLine) warnings.push(`${path}: Its last line is incomplete, and waits for the next import.`);
  if (counts.outcomes[OUTCOME.malformed] * 2 > counts.lines) {
    warnings.push(
      `${path}: Most of its lines are malformed. Line ${counts.malformed[0].line}: ${counts.malformed[0].reason}.`,
    );
  }
  if (counts.lines > 0 && counts.outcomes[OUTCOME.otherSite] === counts.lines) {
    warnings.push(`${path}: No line fits the site's applications and its servers' bindings.`);
  }
  return warnings;
}

/** Adds the visits and users that hold a request of this source or a later one. */
export function withVisits(db: Db, result: ImportResult, firstSource: number | null): ImportResult {
  const counts = firstSource === null ? [] : result.siteIds.map((siteId) => countVisits(db, siteId, firstSource));
  const sum = (key: 'visits' | 'users'): number => counts.reduce((total, count) => total + count[key], 0);
  return { ...result, visits: sum('visits'), users: sum('users') };
}
