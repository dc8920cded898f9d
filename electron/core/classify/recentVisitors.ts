import { FIELD, type Hit } from '../logs/hit.ts';
import { MAX_POSITION, scattered } from '../logs/words.ts';
import { cellsFor, holds, keep, STEP } from './byteKeys.ts';
import type { Value } from './value.ts';

/** One address with one agent. Each is null until a hit needs it. */
export class Visitor {
  address: Value | null = null;
  agent: Value | null = null;
}

const SLOT_BITS = 8;
/** A slot's cells: both lengths, and then both keys. */
const CELLS = 49;

/** A visitor's hits come close together, so most are known by one comparison with that visitor's last. */
export class RecentVisitors {
  /** The last hit's. Other caches can take it as their hint. */
  slot = 0;
  private readonly cells = new Float64Array(CELLS << SLOT_BITS).fill(-1);
  private readonly visitors = Array.from({ length: 1 << SLOT_BITS }, () => new Visitor());

  /** It holds until the next call. */
  of(hit: Hit, addressField: number): Visitor {
    const { view } = hit;
    const { cells } = this;
    const address = hit.start(addressField) & MAX_POSITION;
    const addressLength = Math.max((hit.end(addressField) - address) | 0, 0) & MAX_POSITION;
    const agent = hit.start(FIELD.agent) & MAX_POSITION;
    const agentLength = Math.max((hit.end(FIELD.agent) - agent) | 0, 0) & MAX_POSITION;
    const ending = view.getInt32(address + Math.max(addressLength - 4, 0), true);
    const slot = (this.slot = scattered(ending ^ agentLength) >>> (32 - SLOT_BITS));
    const visitor = this.visitors[slot];

    // The key of a short value takes in the bytes after it.
    const addressEnd = address + Math.max(addressLength, STEP);
    const agentEnd = agent + Math.max(agentLength, STEP);
    const first = slot * CELLS;
    const middle = first + 1 + cellsFor(addressEnd - address);
    const fits = middle + cellsFor(agentEnd - agent) <= first + CELLS;
    const lengths = (addressLength << 16) | agentLength;
    if (
      fits &&
      cells[first] === lengths &&
      holds(cells, first + 1, view, address, addressEnd) &&
      holds(cells, middle, view, agent, agentEnd)
    )
      return visitor;

    const isKept =
      fits && keep(cells, first + 1, view, address, addressEnd) && keep(cells, middle, view, agent, agentEnd);
    cells[first] = isKept ? lengths : -1;
    visitor.address = visitor.agent = null;
    return visitor;
  }
}
