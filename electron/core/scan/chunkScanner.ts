import { OUTCOMES } from '../../../shared/outcomes.ts';
import type { Server } from '../../../shared/site.ts';
import { Matchers, OUTCOME } from '../classify/classifier.ts';
import { TEXT_FIELDS, type Hit } from '../logs/hit.ts';
import { HitReader } from '../logs/hitReader.ts';
import type { Spelling } from '../logs/layout.ts';
import { TicketReader } from '../users/tickets.ts';
import { RowBuilder } from '../warehouse/rowBuilder.ts';
import { RequestRows } from './requestRows.ts';
import { RollUps } from './rollUps.ts';
import {
  linesOfJob,
  MAX_MALFORMED_KEPT,
  OVERLAP,
  roomAfterText,
  SKIP,
  type ScanJob,
  type Scanned,
  type ScanSite,
} from './scanned.ts';
import { StoredForms } from './storedForms.ts';
import { Texts } from './texts.ts';

/** Past this, a scanner forgets every value that it has seen, so that the writer can forget their texts. */
const MAX_TEXT_WEIGHT = 40 << 20;
const FIELD_SAMPLE_INTERVAL = 64;

type Tallies = Pick<Scanned, 'outcomes' | 'malformed' | 'fieldsSeen' | 'period'>;

/** Turns chunks of one site's logs into facts. It touches no database, so any number can run side by side. */
export class ChunkScanner {
  private readonly matchers: Matchers;
  private readonly rollUps = new RollUps();
  private readonly requests: RequestRows;
  private readonly validLines = new RowBuilder({ hashes: Int32Array, times: Uint32Array });
  private readonly dialects = new Map<string, StoredForms>();
  private readonly tickets: TicketReader;
  private texts = new Texts();
  private lastScan: Promise<unknown> = Promise.resolve();

  constructor({ site, keys }: ScanSite) {
    this.matchers = new Matchers(site);
    this.requests = new RequestRows(site.queryParameters);
    this.tickets = new TicketReader(site, keys);
  }

  /** A job waits for those before it. */
  scan(job: ScanJob): Promise<Scanned> {
    const scanning = this.lastScan.then(() => this.scanNow(job));
    this.lastScan = scanning;
    return scanning;
  }

  private async scanNow(job: ScanJob): Promise<Scanned> {
    this.forgetIfHeavy();
    const newReader = (): HitReader =>
      new HitReader(linesOfJob(job), job.layout, this.matchers.site.settings, job.ahead);
    const reader = newReader();
    const isWaiting = job.isUnterminated && !newReader().isWholeLine();
    const tallies: Tallies = {
      outcomes: new Uint32Array(OUTCOMES.length),
      malformed: [],
      fieldsSeen: 0,
      period: [Infinity, -Infinity],
    };
    if (!isWaiting) this.scanLines(job, reader, tallies);
    await this.tickets.readWaiting();
    const room = roomAfterText(job);
    return {
      ...tallies,
      ...this.validLines.take(room),
      ...this.rollUps.take(room),
      ...this.requests.take(room, this.texts),
      ...this.texts.take(),
      isWaiting,
      layout: reader.currentLayout(),
      lineCount: reader.line.number,
    };
  }

  private scanLines(job: ScanJob, reader: HitReader, tallies: Tallies): void {
    const { hit, line } = reader;
    const { outcomes, malformed, period } = tallies;
    const { verdicts, from, to } = job;
    const { validLines } = this;
    let { parser } = reader;
    let forms = this.formsFor(job.server, parser.spelling);
    while (reader.next()) {
      if (reader.problem !== null) {
        if (!job.countsMalformed) continue;
        if (outcomes[OUTCOME.malformed]++ < MAX_MALFORMED_KEPT)
          malformed.push({ line: line.number, reason: reader.problem });
        continue;
      }
      const index = validLines.add();
      validLines.columns.hashes[index] = line.hash;
      validLines.columns.times[index] = hit.time;
      if (hit.time < period[0]) period[0] = hit.time;
      if (hit.time > period[1]) period[1] = hit.time;
      if (index % FIELD_SAMPLE_INTERVAL === 0) tallies.fieldsSeen |= fieldsOf(hit);
      const verdict = verdicts === null ? 0 : verdicts[index];
      if (verdict === SKIP) continue;
      if (hit.time < from || hit.time >= to) outcomes[OUTCOME.outOfRange]++;
      else if (verdict === OVERLAP) outcomes[OUTCOME.overlap]++;
      else {
        if (parser !== reader.parser) forms = this.formsFor(job.server, (parser = reader.parser).spelling);
        const outcome = forms.classifier.classify(hit);
        outcomes[outcome]++;
        if (outcome !== OUTCOME.otherSite) this.rollUps.add(hit, outcome, forms);
        if (outcome === OUTCOME.request) this.requests.add(hit, forms, this.texts);
      }
    }
  }

  private formsFor(server: Server | undefined, spelling: Spelling): StoredForms {
    return this.dialects.getOrInsertComputed(
      JSON.stringify([server, spelling]),
      () => new StoredForms(this.matchers, server, spelling, this.texts, this.tickets),
    );
  }

  private forgetIfHeavy(): void {
    if (this.texts.weight < MAX_TEXT_WEIGHT) return;
    this.dialects.clear();
    this.texts = new Texts();
  }
}

function fieldsOf(hit: Hit): number {
  let fields = 0;
  for (let field = 0; field < TEXT_FIELDS.length; field++) if (hit.has(field)) fields |= 1 << field;
  return fields;
}
