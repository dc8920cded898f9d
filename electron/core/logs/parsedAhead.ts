import { prefetch } from '../prefetch.ts';
import type { DurationUnit } from './duration.ts';
import type { Hit } from './hit.ts';
import type { Layout } from './layout.ts';
import type { Line } from './line.ts';
import { MAX_POSITION } from './words.ts';

/** Hits that one thread parsed for another. Any line may be missing, and is then parsed by the thread that needs it. */
export interface ParsedAhead {
  /** For each hit the words below, and then its bounds. */
  records: Int32Array;
  plans: Plan[];
  /** The one after the text; null if parsing ahead was given up before its end. */
  layout: Layout | null;
}

/** How the bounds of some of the records are laid out. */
interface Plan {
  places: Int32Array;
  durationUnit: DurationUnit;
  boundCount: number;
}

/** Where the cursor stood before the line, and where it stands after it. */
const FROM = 0;
const TO = 1;
const HASH = 2;
const TIME = 3;
const SENT = 4;
const RECEIVED = 5;
/** The plan, then ten bits of status, then one for an empty request. */
const DETAILS = 6;
const VISITOR = 7;
const HEADER = 8;
const MAX_BYTE_COUNT = 2 ** 30;
/** The words that are fetched at a time. */
const STRETCH = 8 << 10;

/** How the hits of one plan are written. */
class Copying {
  readonly places: Int32Array;
  readonly planNumber: number;
  /** The parser's bounds, two at a time. The second of two is never negative, so as a double they are never NaN. */
  readonly pairs: Float64Array;
  /** The indexes of the pairs that hold a field's bound. */
  readonly kept: Int32Array;

  constructor({ places, bounds }: Hit, planNumber: number) {
    this.places = places;
    this.planNumber = planNumber;
    this.pairs = pairsOf(bounds);
    this.kept = Int32Array.from(new Set([...places].flatMap((place) => [place >> 1, (place + 1) >> 1]))).sort();
  }
}

function pairsOf(words: Int32Array): Float64Array {
  return new Float64Array(words.buffer, words.byteOffset, words.length >> 1);
}

/** Gives Hit.visitor. */
export interface Numbering {
  of(hit: Hit): number;
}

export class AheadWriter {
  private readonly visitors: Numbering | null;
  private readonly room: Int32Array;
  private readonly roomPairs: Float64Array;
  private readonly plans: Plan[] = [];
  /** By Hit.places. */
  private readonly known = new Map<Int32Array, Copying>();
  private last: Copying | null = null;
  private used = 0;

  constructor(room: Int32Array, visitors: Numbering | null) {
    this.visitors = visitors;
    this.room = room;
    this.roomPairs = pairsOf(room);
  }

  /** The hit must be the only line that the cursor has passed since `from`. Gives whether it was taken. */
  add(hit: Hit, line: Line, from: number): boolean {
    const { room, roomPairs, last } = this;
    const { pairs, kept, planNumber } = last?.places === hit.places ? last : this.choosePlan(hit);
    const at = this.used & MAX_POSITION;
    const end = at + HEADER + kept.length * 2;
    if (end > room.length || hit.sent >= MAX_BYTE_COUNT || hit.received >= MAX_BYTE_COUNT) return false;
    room[at + FROM] = from;
    room[at + TO] = line.position;
    room[at + HASH] = line.hash;
    room[at + TIME] = hit.time;
    room[at + SENT] = hit.sent;
    room[at + RECEIVED] = hit.received;
    room[at + DETAILS] = (planNumber << 11) | (hit.status << 1) | (hit.isEmptyRequest ? 1 : 0);
    room[at + VISITOR] = this.visitors?.of(hit) ?? 0;
    const firstPair = (at + HEADER) >> 1;
    for (let pair = 0; pair < kept.length; pair++) roomPairs[(firstPair + pair) | 0] = pairs[kept[pair]];
    this.used = end;
    return true;
  }

  finish(layout: Layout | null): ParsedAhead {
    return { records: this.room.subarray(0, this.used), plans: this.plans, layout };
  }

  private choosePlan(hit: Hit): Copying {
    return (this.last = this.known.getOrInsertComputed(hit.places, () => {
      const copying = new Copying(hit, this.plans.length);
      const { kept } = copying;
      const places = hit.places.map((place) => kept.indexOf(place >> 1) * 2 + (place & 1));
      this.plans.push({ places, durationUnit: hit.durationUnit, boundCount: kept.length * 2 });
      return copying;
    }));
  }
}

export class AheadReader {
  private readonly records: Int32Array;
  private readonly plans: Plan[];
  private readonly recordBytes: DataView;
  private next = 0;
  private fetchedTo = 0;

  constructor({ records, plans }: ParsedAhead) {
    this.records = records;
    this.plans = plans;
    this.recordBytes = new DataView(records.buffer, records.byteOffset, records.byteLength);
  }

  /** If the line at the cursor was parsed ahead, fills the hit and moves the cursor past it. */
  read(hit: Hit, line: Line): boolean {
    const { records } = this;
    const at = this.next & MAX_POSITION;
    if (at >= records.length || records[at + FROM] !== line.position) return false;
    if (at >= this.fetchedTo) this.fetchStretch();
    line.jumpTo(records[at + TO], records[at + HASH]);
    const details = records[at + DETAILS];
    const plan = this.plans[details >> 11];
    hit.useText(line);
    hit.useBounds(records, at + HEADER, plan.places, plan.durationUnit);
    hit.time = records[at + TIME] >>> 0;
    hit.sent = records[at + SENT];
    hit.received = records[at + RECEIVED];
    hit.status = (details >> 1) & 1023;
    hit.isEmptyRequest = (details & 1) === 1;
    hit.visitor = records[at + VISITOR];
    this.next = at + HEADER + plan.boundCount;
    return true;
  }

  /** Only the other thread has seen these records. */
  private fetchStretch(): void {
    this.fetchedTo = this.next + STRETCH;
    prefetch(this.recordBytes, this.next * 4, this.fetchedTo * 4);
  }
}
