import { printable } from '../classify/decoding.ts';
import type { SiteRules } from '../siteRules.ts';
import type { Cookie } from './credentials.ts';
import { userKey } from './userKey.ts';

/** A request's tickets, the one that names its user first. */
export interface Tickets {
  tickets: Cookie[];
  inQuery: boolean;
}

export interface TicketHolder {
  user: number;
  registeredId: string | null;
  isSignedIn: boolean;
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

  constructor(site: SiteRules) {
    this.site = site;
  }

  holder({ tickets, inQuery }: Tickets): TicketHolder {
    const { id: siteId, settings } = this.site;
    const ids = tickets.map(({ value }) => (settings.ticketEncoding === 'plain' && canonicalUserId(value)) || null);
    // The profile ticket is given to anonymous visitors too, so any other is the better word on who signed in.
    const signedIn = ids.find((id, index) => id !== null && tickets[index].name.toLowerCase() !== 'mscsprofile');
    return {
      user: ids[0] === null ? userKey(siteId, 'ticket', tickets[0].value) : userKey(siteId, 'registeredId', ids[0]),
      isSignedIn: signedIn !== undefined,
      registeredId: inQuery && !settings.trustQueryTickets ? null : (signedIn ?? ids.find(Boolean) ?? null),
    };
  }
}
