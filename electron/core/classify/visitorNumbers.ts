import type { Settings } from '../../../shared/settings.ts';
import { FIELD, type Hit } from '../logs/hit.ts';
import { MAX_POSITION, scattered } from '../logs/words.ts';
import { cellsFor, holds, keep, STEP } from './byteKeys.ts';

const SLOT_BITS = 8;
/** A slot's cells: both lengths, and then both keys. */
const CELLS = 49;

/**
 * Gives two hits the same number only if they have the same address and agent. A visitor's hits come close together,
 * so most are known by one comparison with that visitor's last.
 */
export class VisitorNumbers {
  private readonly usesForwarded: boolean;
  private readonly cells = new Float64Array(CELLS << SLOT_BITS).fill(-1);
  private readonly numbers = new Int32Array(1 << SLOT_BITS);
  private last: number;

  /** A scanner meets both the writer's numbers and its own, so those are even and these odd. */
  constructor(settings: Pick<Settings, 'clientAddressField'>, owner: 'writer' | 'scanner') {
    this.usesForwarded = settings.clientAddressField !== '';
    this.last = owner === 'writer' ? 0 : 1;
  }

  addressField(hit: Hit): number {
    return this.usesForwarded && hit.has(FIELD.forwarded) ? FIELD.forwarded : FIELD.client;
  }

  of(hit: Hit): number {
    const { view } = hit;
    const { cells } = this;
    const addressField = this.addressField(hit);
    const address = hit.start(addressField) & MAX_POSITION;
    const addressLength = Math.max((hit.end(addressField) - address) | 0, 0) & MAX_POSITION;
    const agent = hit.start(FIELD.agent) & MAX_POSITION;
    const agentLength = Math.max((hit.end(FIELD.agent) - agent) | 0, 0) & MAX_POSITION;
    const ending = view.getInt32(address + Math.max(addressLength - 4, 0), true);
    const slot = scattered(ending ^ agentLength) >>> (32 - SLOT_BITS);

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
      return this.numbers[slot];

    const isKept =
      fits && keep(cells, first + 1, view, address, addressEnd) && keep(cells, middle, view, agent, agentEnd);
    cells[first] = isKept ? lengths : -1;
    return (this.numbers[slot] = this.last = (this.last + 2) | 0);
  }
}
