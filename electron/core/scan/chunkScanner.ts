import { OUTCOMES } from '../../../shared/outcomes.ts';
import type { Server } from '../../../shared/site.ts';
import { Matchers, OUTCOME } from '../classify/classifier.ts';
import { TEXT_FIELDS, type Hit } from '../logs/hit.ts';
import { HitReader, LINES_PER_CALL } from '../logs/hitReader.ts';
import type { Parser } from '../logs/layout.ts';
import { TicketReader } from '../users/tickets.ts';
import { extent } from '../warehouse/columns.ts';
import { RowBuilder } from '../warehouse/rowBuilder.ts';
import { Lookahead } from './lookahead.ts';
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
  type ScanSetUp,
} from './scanned.ts';
import { StoredForms } from './storedForms.ts';
import { Texts } from './texts.ts';

/** Past this, a scanner forgets every value that it has seen, so that the writer can forget their texts. */
const MAX_TEXT_WEIGHT = 40 << 20;
const FIELD_SAMPLE_INTERVAL = 64;

type Tallies = Pick<Scanned, 'outcomes' | 'malformed' | 'fieldsSeen'>;

/** Turns chunks of one site's logs into facts. It touches no database, so any number can run side by side. */
export class ChunkScanner {
  private readonly matchers: Matchers;
  private readonly rollUps = new RollUps();
  private readonly requests: RequestRows;
  private readonly validLines = new RowBuilder({ hashes: Int32Array, times: Uint32Array });
  private readonly dialects = new Map<string, StoredForms>();
  private readonly tickets: TicketReader;
  /** A parser lasts no longer than its job. */
  private last: { parser: Parser; forms: StoredForms } | null = null;
  private texts = new Texts();
  private lastScan: Promise<unknown> = Promise.resolve();

  constructor({ site, keys }: ScanSetUp) {
    this.matchers = new Matchers(site);
    this.requests = new RequestRows(site.queryParameters);
    this.tickets = new TicketReader(site, () => keys);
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
    const tallies: Tallies = { outcomes: new Uint32Array(OUTCOMES.length), malformed: [], fieldsSeen: 0 };
    const lookahead = new Lookahead(reader.line, job.checksum);
    for (let goesOn = !isWaiting; goesOn; goesOn = this.scanSomeLines(job, reader, tallies)) lookahead.keepAhead();
    await this.tickets.readWaiting();
    const room = roomAfterText(job);
    const { hashes, times } = this.validLines.take(room);
    return {
      ...tallies,
      hashes,
      times,
      period: extent(times),
      ...this.rollUps.take(room),
      ...this.requests.take(room, this.texts),
      ...this.texts.take(),
      isWaiting,
      layout: reader.currentLayout(),
      crc: lookahead.checksum(),
      lineCount: reader.line.number,
    };
  }

  /** Gives whether any may be left. */
  private scanSomeLines(job: ScanJob, reader: HitReader, tallies: Tallies): boolean {
    const { hit, line } = reader;
    const { outcomes, malformed } = tallies;
    const { verdicts, from, to } = job;
    const { validLines } = this;
    for (let count = 0; count < LINES_PER_CALL; count++) {
      if (!reader.next()) return false;
      if (reader.problem !== null) {
        if (!job.countsMalformed) continue;
        if (outcomes[OUTCOME.malformed]++ < MAX_MALFORMED_KEPT)
          malformed.push({ line: line.number, reason: reader.problem });
        continue;
      }
      const index = validLines.add();
      validLines.columns.hashes[index] = line.hash;
      validLines.columns.times[index] = hit.time;
      if (index % FIELD_SAMPLE_INTERVAL === 0) tallies.fieldsSeen |= fieldsOf(hit);
      const verdict = verdicts === null ? 0 : verdicts[index];
      if (verdict === SKIP) continue;
      if (hit.time < from || hit.time >= to) outcomes[OUTCOME.outOfRange]++;
      else if (verdict === OVERLAP) outcomes[OUTCOME.overlap]++;
      else {
        const forms = reader.parser === this.last?.parser ? this.last.forms : this.formsFor(job.server, reader.parser);
        const outcome = forms.classifier.classify(hit);
        outcomes[outcome]++;
        if (outcome !== OUTCOME.otherSite) this.rollUps.add(hit, outcome, forms);
        if (outcome === OUTCOME.request) this.requests.add(hit, forms, this.texts);
      }
    }
    return true;
  }

  private formsFor(server: Server | undefined, parser: Parser): StoredForms {
    const forms = this.dialects.getOrInsertComputed(
      JSON.stringify([server, parser.spelling]),
      () => new StoredForms(this.matchers, server, parser.spelling, this.texts, this.tickets),
    );
    this.last = { parser, forms };
    return forms;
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
