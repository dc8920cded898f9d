import type { Settings } from '../../../shared/settings.ts';
import type { Hit } from '../logs/hit.ts';
import type { Value } from './value.ts';
import { VisitorNumbers } from './visitorNumbers.ts';

/** One address with one agent. Each is null until a hit needs it. */
export class Visitor {
  number = 0;
  address: Value | null = null;
  agent: Value | null = null;
}

const SLOTS = 1 << 10;

/** What is known of the visitors of the latest hits. */
export class RecentVisitors {
  /** The last hit's. Other caches can take it as their hint. */
  slot = 0;
  readonly numbers: VisitorNumbers;
  private readonly visitors = Array.from({ length: SLOTS }, () => new Visitor());

  constructor(settings: Pick<Settings, 'clientAddressField'>) {
    this.numbers = new VisitorNumbers(settings, 'scanner');
  }

  /** It holds until the next call. */
  of(hit: Hit): Visitor {
    const number = hit.visitor || this.numbers.of(hit);
    const visitor = this.visitors[(this.slot = (number >> 1) & (SLOTS - 1))];
    if (visitor.number !== number) {
      visitor.number = number;
      visitor.address = visitor.agent = null;
    }
    return visitor;
  }
}
