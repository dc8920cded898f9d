import type { Rule } from '../siteRules.ts';
import type { TicketHolder } from '../users/tickets.ts';

/** One distinct value of a field. */
export class Value {
  text: string;
  /** The exclusions that match it, whatever their scope. */
  readonly rules: readonly Rule[];
  /** Set for an agent whose text has not been needed yet: the bits in which that differs from the log's bytes. */
  changes: Int32Array | null = null;
  /** Kept here by those who store the value and identify users by it, to work each out once. */
  stored = -1;
  identity: number | null = null;

  constructor(text: string, rules: readonly Rule[]) {
    this.text = text;
    this.rules = rules;
  }
}

/** A distinct query, with what is worked out for it once a request has it. */
export class Query extends Value {
  holder: TicketHolder | null | undefined = undefined;
  withoutSecrets: string | null = null;
}
