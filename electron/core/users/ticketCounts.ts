import type { ImportResult } from '../../../shared/imports.ts';
import { countKeys } from '../warehouse/keyTable.ts';
import type { TicketHolder } from './tickets.ts';

/** What became of the tickets of one chunk's requests. */
export interface TicketCounts {
  requests: number;
  registeredRequests: number;
  unopenedRequests: number;
  untrustedRequests: number;
  /** Digests, which can repeat. A list of numbers costs far less than a Set. */
  unopened: number[];
}

export function noTickets(): TicketCounts {
  return { requests: 0, registeredRequests: 0, unopenedRequests: 0, untrustedRequests: 0, unopened: [] };
}

export function countRequest(counts: TicketCounts, holder: TicketHolder): void {
  counts.requests++;
  if (holder.registeredId !== null) counts.registeredRequests++;
  if (holder.isUntrusted) counts.untrustedRequests++;
  if (!holder.isUserUnopened && !holder.otherUnopened) return;
  counts.unopenedRequests++;
  if (holder.countedIn === counts) return;
  holder.countedIn = counts;
  if (holder.isUserUnopened) counts.unopened.push(holder.user);
  if (holder.otherUnopened) counts.unopened.push(...holder.otherUnopened);
}

/** Distinct tickets take a table to count, so that is left until the run has ended. */
export function sumTickets(
  chunks: TicketCounts[],
  hasEnded: boolean,
): Pick<ImportResult, 'tickets' | 'ticketsInQuery'> {
  const sum = (name: Exclude<keyof TicketCounts, 'unopened'>): number =>
    chunks.reduce((total, counts) => total + counts[name], 0);
  return {
    tickets: {
      requests: sum('requests'),
      registeredRequests: sum('registeredRequests'),
      unopened: hasEnded ? countKeys(chunks.map(({ unopened }) => new Float64Array(unopened))) : null,
      unopenedRequests: sum('unopenedRequests'),
    },
    ticketsInQuery: sum('untrustedRequests'),
  };
}
