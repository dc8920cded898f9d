import { printable } from '../classify/decoding.ts';
import type { SiteRules } from '../siteRules.ts';
import type { KeyRing } from '../tickets/keyRing.ts';
import type { Cookie } from './credentials.ts';
import { userKey } from './userKey.ts';

/** Roughly bytes. The tried tickets are forgotten beyond this, which is over 100,000 of the usual size. */
const MAX_TRIED_WEIGHT = 64 << 20;
const ENTRY_WEIGHT = 128;
/** A JWE is decrypted on other threads, so several are kept on their way. */
const OPENED_AT_ONCE = 32;

/** A request's tickets, the one that names its user first. */
export interface Tickets {
  tickets: Cookie[];
  inQuery: boolean;
}

export interface TicketHolder {
  user: number;
  registeredId: string | null;
  isSignedIn: boolean;
  /** The tickets came in the query, and the site takes no registered ID from there. */
  isUntrusted: boolean;
  /** No key opened the first ticket, so `user` is its digest. */
  isUserUnopened: boolean;
  /** The digests of the other tickets that no key opened. */
  otherUnopened: number[] | null;
  /** The counts that last took those digests. */
  countedIn: object | null;
}

/** Workers send tickets to the writer as one text. No value holds a line end, once it is printable. */
export function packTickets({ tickets, inQuery }: Tickets): string {
  let text = inQuery ? 'query' : 'cookie';
  for (const { name, value } of tickets) text += `\n${name}\n${printable(value)}`;
  return text;
}

export function unpackTickets(text: string): Tickets {
  const parts = text.split('\n');
  const tickets: Cookie[] = [];
  for (let at = 1; at < parts.length; at += 2) tickets.push({ name: parts[at], value: parts[at + 1] });
  return { tickets, inQuery: parts[0] === 'query' };
}

/** IDs compare without case or braces. */
export function canonicalUserId(id: string): string {
  return printable(
    id
      .trim()
      .replace(/^\{(.*)\}$/s, '$1')
      .toLowerCase(),
  );
}

/** Finds who holds a request's tickets. */
export class TicketReader {
  private readonly site: SiteRules;
  private readonly ring: KeyRing | null;
  /** Each tried ticket's ID: empty if it names nobody, null if no key opens it. */
  private readonly tried = new Map<string, string | null>();
  private triedWeight = 0;

  constructor(site: SiteRules, ring: KeyRing | null) {
    this.site = site;
    this.ring = ring;
  }

  async read(requests: readonly Tickets[]): Promise<TicketHolder[]> {
    if (this.ring) await this.open(this.ring, requests);
    return requests.map((tickets) => this.holder(tickets));
  }

  /** Tries the keys on the tickets that are new. `holder` can answer for all of these until the next call. */
  private async open(ring: KeyRing, requests: readonly Tickets[]): Promise<void> {
    const { tried } = this;
    if (this.triedWeight > MAX_TRIED_WEIGHT) {
      tried.clear();
      this.triedWeight = 0;
    }
    const fresh = new Set(requests.flatMap(({ tickets }) => tickets.map(({ value }) => value))).difference(tried);
    const waiting = fresh.values();
    const work = async (): Promise<void> => {
      for (const value of waiting) {
        const opened = await ring.open(value);
        tried.set(value, opened && canonicalUserId(opened.id));
        this.triedWeight += value.length + ENTRY_WEIGHT;
      }
    };
    await Promise.all(Array.from({ length: OPENED_AT_ONCE }, work));
  }

  private holder({ tickets, inQuery }: Tickets): TicketHolder {
    const { id: siteId, settings } = this.site;
    const isUntrusted = inQuery && !settings.trustQueryTickets;
    const holder: TicketHolder = {
      user: NaN,
      registeredId: null,
      isSignedIn: false,
      isUntrusted,
      isUserUnopened: false,
      otherUnopened: null,
      countedIn: null,
    };
    for (let index = 0; index < tickets.length; index++) {
      const { name, value } = tickets[index];
      const id = settings.ticketEncoding === 'plain' ? canonicalUserId(value) : this.ring && this.tried.get(value);
      if (index === 0) {
        holder.user = id ? userKey(siteId, 'registeredId', id) : userKey(siteId, 'ticket', value);
        holder.isUserUnopened = id === null;
      } else if (id === null) {
        const digest = userKey(siteId, 'ticket', value);
        holder.otherUnopened = holder.otherUnopened?.concat(digest) ?? [digest];
      }
      if (!id || holder.isSignedIn) continue;
      // The profile ticket is given to anonymous visitors too, so any other is the better word on who signed in.
      holder.isSignedIn = name.toLowerCase() !== 'mscsprofile';
      if (!isUntrusted) holder.registeredId = id;
    }
    return holder;
  }
}
