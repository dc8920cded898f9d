import { FIELD, type Hit } from '../logs/hit.ts';
import { MAX_POSITION, scattered } from '../logs/words.ts';
import type { Value } from './value.ts';

/** One address with one agent. Each is null until a hit needs it. */
export class Visitor {
  address: Value | null = null;
  agent: Value | null = null;
}

const SLOT_BITS = 8;
/** A slot's cells: both lengths, and then the bytes of both, as doubles, which compare eight bytes at once. */
const CELLS = 48;
const CELL_BYTES = 8;
const MAX_BYTES = (CELLS - 3) * CELL_BYTES;

/** A visitor's hits come close together, so most are known by one comparison with that visitor's last. */
export class RecentVisitors {
  /** The last hit's. Other caches can take it as their hint. */
  slot = 0;
  private readonly cells = new Float64Array(CELLS << SLOT_BITS).fill(NaN);
  private readonly visitors = Array.from({ length: 1 << SLOT_BITS }, () => new Visitor());

  /** It holds until the next call. */
  of(hit: Hit, addressField: number): Visitor {
    const { view } = hit;
    const { cells } = this;
    const address = hit.start(addressField) & MAX_POSITION;
    const addressLength = Math.max(hit.end(addressField) - address, 0) & MAX_POSITION;
    const agent = hit.start(FIELD.agent) & MAX_POSITION;
    const agentLength = Math.max(hit.end(FIELD.agent) - agent, 0) & MAX_POSITION;
    const lengths = addressLength * 2 ** 30 + agentLength;
    const ending = view.getInt32(address + Math.max(addressLength - 4, 0), true);
    const slot = (this.slot = scattered(ending ^ agentLength) >>> (32 - SLOT_BITS));
    const first = slot * CELLS;
    const middle = first + 1 + ((addressLength + CELL_BYTES - 1) >> 3);
    const visitor = this.visitors[slot];
    if (
      cells[first] === lengths &&
      holds(cells, first + 1, view, address, addressLength) &&
      holds(cells, middle, view, agent, agentLength)
    )
      return visitor;

    const isKept =
      addressLength + agentLength <= MAX_BYTES &&
      keep(cells, first + 1, view, address, addressLength) &&
      keep(cells, middle, view, agent, agentLength);
    cells[first] = isKept ? lengths : NaN;
    visitor.address = visitor.agent = null;
    return visitor;
  }
}

// The last cell reaches back from the value's end. That of a short value also takes in the bytes after it.

const holds = (cells: Float64Array, firstCell: number, view: DataView, start: number, length: number): boolean => {
  if (length === 0) return true;
  const last = (start + Math.max(length - CELL_BYTES, 0)) & MAX_POSITION;
  let cell = firstCell & MAX_POSITION;
  for (let at = start; at < last; at = (at + CELL_BYTES) & MAX_POSITION, cell = (cell + 1) & MAX_POSITION)
    if (view.getFloat64(at, true) !== cells[cell]) return false;
  return view.getFloat64(last, true) === cells[cell];
};

/** Fails for a zero, which has two spellings. */
const keep = (cells: Float64Array, firstCell: number, view: DataView, start: number, length: number): boolean => {
  const last = start + Math.max(length - CELL_BYTES, 0);
  for (let at = start, cell = firstCell; at < start + length; at += CELL_BYTES, cell++)
    if ((cells[cell] = view.getFloat64(Math.min(at, last), true)) === 0) return false;
  return true;
};
