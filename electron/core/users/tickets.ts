import { printable } from '../classify/decoding.ts';
import type { SiteRules } from '../siteRules.ts';
import { KeyRing } from '../tickets/keyRing.ts';
import type { StoredKey } from '../tickets/storedKey.ts';
import type { Cookie } from './credentials.ts';
import { userKey } from './userKey.ts';

/** Roughly bytes. The tried tickets are forgotten beyond this, which is over 100,000 of the usual size. */
const MAX_TRIED_WEIGHT = 64 << 20;
const ENTRY_WEIGHT = 128;
/** A JWE is decrypted on other threads, so several are kept on their way. */
const OPENED_AT_ONCE = 32;

/** Who holds a request's tickets. */
export class TicketHolder {
  /** The one that names the user comes first. Null once they have been read; only then does the rest hold. */
  unread: Cookie[] | null;
  /** The tickets came in the query, and the site takes no registered ID from there. */
  readonly isUntrusted: boolean;
  user = NaN;
  registeredId: string | null = null;
  isSignedIn = false;
  /** No key opened the first ticket, so `user` is its digest. */
  isUserUnopened = false;
  /** The digests of the other tickets that no key opened. */
  otherUnopened: number[] | null = null;
  /** The counts that last took those digests. */
  countedIn: object | null = null;
  /** As in Value, for the registered ID. */
  stored = -1;

  constructor(tickets: Cookie[], isUntrusted: boolean) {
    this.unread = tickets;
    this.isUntrusted = isUntrusted;
  }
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
  private readonly readKeys: () => readonly StoredKey[];
  /** Made for the first ticket; null if there are no keys. */
  private ring: KeyRing | null | undefined;
  /** Each tried ticket's ID: empty if it names nobody, null if no key opens it. */
  private readonly tried = new Map<string, string | null>();
  private triedWeight = 0;
  private waiting: TicketHolder[] = [];

  constructor(site: SiteRules, readKeys: () => readonly StoredKey[]) {
    this.site = site;
    this.readKeys = readKeys;
  }

  /** Null for no tickets. Where keys must be tried on them, they stay unread until `readWaiting`. */
  holderOf(tickets: Cookie[], inQuery: boolean): TicketHolder | null {
    if (tickets.length === 0) return null;
    if (this.ring === undefined) {
      const keys = this.readKeys();
      this.ring = keys.length > 0 ? new KeyRing(keys) : null;
    }
    const holder = new TicketHolder(tickets, inQuery && !this.site.settings.trustQueryTickets);
    if (this.ring) this.waiting.push(holder);
    else this.read(holder);
    return holder;
  }

  async readWaiting(): Promise<void> {
    const { ring, tried, waiting } = this;
    if (!ring) return;
    this.waiting = [];
    if (this.triedWeight > MAX_TRIED_WEIGHT) {
      tried.clear();
      this.triedWeight = 0;
    }
    const fresh = new Set(waiting.flatMap(({ unread }) => unread!.map(({ value }) => value))).difference(tried);
    const untried = fresh.values();
    const work = async (): Promise<void> => {
      for (const value of untried) {
        const opened = await ring.open(value);
        tried.set(value, opened && canonicalUserId(opened.id));
        this.triedWeight += value.length + ENTRY_WEIGHT;
      }
    };
    await Promise.all(Array.from({ length: OPENED_AT_ONCE }, work));
    for (const holder of waiting) this.read(holder);
  }

  private read(holder: TicketHolder): void {
    const { id: siteId, settings } = this.site;
    const tickets = holder.unread!;
    holder.unread = null;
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
      if (!holder.isUntrusted) holder.registeredId = id;
    }
  }
}
