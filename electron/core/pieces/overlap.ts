import type { Db } from '../database.ts';
import { findFingerprints, type Fingerprints } from './fingerprints.ts';
import { HashFilter } from './hashFilter.ts';
import { contains, firstIndex, union, type Intervals } from './intervals.ts';
import { holds, sourcesOfLog, sourcesOfPiece, type Source } from './sources.ts';

/** Consecutive valid lines that stand in the same order in another log. */
export interface Run {
  rootId: number;
  /** A line's number in the other log, less its number in this one. */
  shift: number;
  start: number;
  firstTime: number;
  lastTime: number;
  isOverlap: boolean;
}

interface OpenRun extends Run {
  /** Its lines that the warehouse has, and that are not yet in `overlaps`. */
  held: [number, number][];
}

interface Place {
  prints: Fingerprints;
  line: number;
}

/** Bounds the work where one line repeats without end. */
const MAX_RUNS = 128;
/** A run this long is overlap whatever its span, which bounds what the writer must hold back. */
const CERTAIN_LINES = 100_000;

/** Finds, in a log that is read from front to back, the runs of lines that the site already has from other logs. */
export class OverlapFinder {
  overlaps: Intervals = [];
  /** The pieces of the log itself. */
  readonly ownPieces: Set<number>;
  private readonly db: Db;
  private readonly siteId: number;
  private readonly seconds: number;
  private readonly sources = new Map<number, Source[]>();
  private readonly firstLine: number;
  private runs: OpenRun[];
  private found: [number, number][] = [];
  private line: number;

  constructor(db: Db, siteId: number, minutes: number, ownPieces: number[], from: { validLines: number; runs: Run[] }) {
    this.db = db;
    this.siteId = siteId;
    this.seconds = minutes * 60;
    this.ownPieces = new Set(ownPieces);
    this.line = this.firstLine = from.validLines;
    this.runs = from.runs.map((run) => ({ ...run, held: [] }));
  }

  /** `overlaps` is final for the lines before this one. */
  get settledBefore(): number {
    return Math.min(this.line, ...this.runs.map(({ held }) => held[0]?.[0] ?? Infinity));
  }

  /** Takes the next valid lines. Gives a function that tells, once they are settled, the runs that reach their end. */
  add(hashes: Int32Array, times: Uint32Array, period: [number, number]): () => Run[] {
    const places = hashes.length > 0 ? this.knownPlaces(hashes, period) : new Map<number, Place[]>();
    if (places.size === 0 && hashes.length > 0) {
      this.runs = [];
      this.line += hashes.length;
    } else {
      for (let index = 0; index < hashes.length; index++, this.line++) {
        const here = places.get(hashes[index]);
        if (here || this.runs.length > 0) this.step(here ?? [], times[index]);
      }
      this.collect();
    }
    const { runs } = this;
    return () => runs.map((run) => ({ ...run, held: undefined }));
  }

  /**
   * Settles the open runs. Where the log ends here, a run that makes up all of it is overlap too, and so is one that
   * makes up all that is new in an older copy of a known log.
   */
  finish(log: { firstNewLine: number; ownRootId: number | undefined } | null): void {
    for (const run of this.runs) {
      if (log)
        run.isOverlap ||=
          run.start === 0 || (run.rootId === log.ownRootId && run.shift === 0 && run.start <= log.firstNewLine);
      if (run.isOverlap) this.found.push(...run.held);
      run.held = [];
    }
    this.collect();
  }

  /** Continues the runs that this line fits, ends the others, and starts one at each other place that it stands in. */
  private step(places: Place[], time: number): void {
    const { line } = this;
    const continued = new Set<Place>();
    const runs = this.runs.filter((run) => {
      const fitting = placesAt(places, line + run.shift).filter(({ prints }) => prints.rootId === run.rootId);
      for (const place of fitting) {
        continued.add(place);
        this.extend(run, place.prints, time);
      }
      return fitting.length > 0;
    });
    for (let index = 0; index < places.length && runs.length < MAX_RUNS; index++) {
      const { prints, line: theirs } = places[index];
      if (continued.has(places[index]) || time < prints.firstTime || time > prints.lastTime) continue;
      const run = {
        rootId: prints.rootId,
        shift: theirs - line,
        start: line,
        firstTime: time,
        lastTime: time,
        isOverlap: line > 0 && line === this.firstLine && this.followsOverlap(prints.rootId, theirs),
        held: [],
      };
      runs.push(run);
      this.extend(run, prints, time);
    }
    this.runs = runs;
  }

  /** A run that began in this log's known text was found by the other log, if that came later. */
  private followsOverlap(rootId: number, theirs: number): boolean {
    return sourcesOfLog(this.db, rootId).some(({ overlaps }) => contains(overlaps, theirs - 1));
  }

  private extend(run: OpenRun, prints: Fingerprints, time: number): void {
    const { line } = this;
    const theirs = line + run.shift;
    run.firstTime = Math.min(run.firstTime, time);
    run.lastTime = Math.max(run.lastTime, time);
    const isWholeFile = run.start + run.shift === 0 && theirs + 1 === prints.wholeLines;
    const spansEnough = line > run.start && run.lastTime - run.firstTime >= this.seconds;
    run.isOverlap ||= isWholeFile || spansEnough || line - run.start >= CERTAIN_LINES;
    if (run.isOverlap && run.held.length > 0) this.found = this.found.concat(run.held.splice(0));
    if (!this.sourcesOf(prints.pieceId).some((source) => holds(source, theirs, time))) return;
    const into = run.isOverlap ? this.found : run.held;
    const last = into.at(-1);
    if (last && last[1] >= line) last[1] = line + 1;
    else into.push([line, line + 1]);
  }

  private collect(): void {
    if (this.found.length > 0) this.overlaps = union(this.overlaps, this.found.splice(0));
  }

  private sourcesOf(pieceId: number): Source[] {
    let sources = this.sources.get(pieceId);
    if (!sources) this.sources.set(pieceId, (sources = sourcesOfPiece(this.db, pieceId)));
    return sources;
  }

  /** Where each of these hashes stands in the site's other logs of the same period. */
  private knownPlaces(hashes: Int32Array, period: [number, number]): Map<number, Place[]> {
    const places = new Map<number, Place[]>();
    const known = findFingerprints(this.db, this.siteId, period, this.ownPieces);
    if (known.length === 0) return places;
    const filter = new HashFilter(hashes);
    for (const prints of known) {
      const count = prints.hashes.length;
      for (let index = 0; (index = filter.nextPassing(prints.hashes, index)) < count; index++) {
        const hash = prints.hashes[index];
        const list = places.get(hash);
        if (!list) places.set(hash, [{ prints, line: prints.firstLine + index }]);
        else list.push({ prints, line: prints.firstLine + index });
      }
    }
    for (const list of places.values()) if (list.length > 1) list.sort((a, b) => a.line - b.line);
    return places;
  }
}

/** Of places in the order of their lines, those on this line. */
function placesAt(places: Place[], line: number): Place[] {
  const start = firstIndex(places.length, (index) => places[index].line >= line);
  return places.slice(
    start,
    firstIndex(places.length, (index) => places[index].line > line),
  );
}
