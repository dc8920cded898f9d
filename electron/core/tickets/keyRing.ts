import { formsSchemes, formsTicketBytes, type FormsScheme } from './formsTicket.ts';
import { isDirectJwe, openJwe } from './jweTicket.ts';
import type { StoredKey } from './storedKey.ts';

/** Four times what a browser keeps in a cookie. */
const MAX_TICKET_LENGTH = 16_384;

export interface OpenedTicket {
  /** As the ticket spells it; empty if it names nobody. */
  id: string;
  key: StoredKey;
  format: string;
}

function withFirst<Item>(items: Item[], first: Item): Item[] {
  return items[0] === first ? items : [first, ...items.filter((item) => item !== first)];
}

/** Tries a site's keys on tickets, starting with the one that last worked. Expiry is ignored. */
export class KeyRing {
  private forms: (FormsScheme & { key: StoredKey })[] = [];
  private jwe: { key: StoredKey; secret: Buffer; claim: string }[] = [];

  constructor(keys: readonly StoredKey[]) {
    for (const key of keys.toReversed()) {
      if (key.kind === 'machineKey') this.forms.push(...formsSchemes(key).map((scheme) => ({ ...scheme, key })));
      else this.jwe.push(...key.readings.map((hex) => ({ key, secret: Buffer.from(hex, 'hex'), claim: key.claim })));
    }
  }

  async open(ticket: string): Promise<OpenedTicket | null> {
    if (ticket.length > MAX_TICKET_LENGTH) return null;
    return isDirectJwe(ticket) ? this.openJwe(ticket) : this.openForms(ticket);
  }

  private openForms(ticket: string): OpenedTicket | null {
    const bytes = formsTicketBytes(ticket);
    if (!bytes) return null;
    for (const scheme of this.forms) {
      const id = scheme.open(bytes);
      if (id === null) continue;
      this.forms = withFirst(this.forms, scheme);
      return { id, key: scheme.key, format: scheme.format };
    }
    return null;
  }

  private async openJwe(ticket: string): Promise<OpenedTicket | null> {
    for (const candidate of this.jwe) {
      const id = await openJwe(ticket, candidate.secret, candidate.claim);
      if (id === null) continue;
      this.jwe = withFirst(this.jwe, candidate);
      return { id, key: candidate.key, format: 'JWE' };
    }
    return null;
  }
}
