import type { ImportResult } from '../../../shared/imports.ts';
import type { TicketHolder } from './tickets.ts';

/** What became of the tickets of one file's requests. */
export class TicketCounts {
  requests = 0;
  registeredRequests = 0;
  unopenedRequests = 0;
  untrustedRequests = 0;
  /** Digests, which can repeat. A list of numbers costs far less than a Set. */
  readonly unopened: number[] = [];

  addRequest(holder: TicketHolder): void {
    this.requests++;
    if (holder.registeredId !== null) this.registeredRequests++;
    if (holder.isUntrusted) this.untrustedRequests++;
    if (!holder.isUserUnopened && !holder.otherUnopened) return;
    this.unopenedRequests++;
    if (holder.countedIn === this) return;
    holder.countedIn = this;
    if (holder.isUserUnopened) this.unopened.push(holder.user);
    if (holder.otherUnopened) this.unopened.push(...holder.otherUnopened);
  }
}

function countDistinct(lists: number[][]): number {
  const digests = new Float64Array(lists.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const list of lists) {
    digests.set(list, end);
    end += list.length;
  }
  digests.sort();
  let distinct = 0;
  for (let at = 0; at < end; at++) if (at === 0 || digests[at] !== digests[at - 1]) distinct++;
  return distinct;
}

/** Distinct tickets take a sort to count, so that is left until the run has ended. */
export function sumTickets(files: TicketCounts[], hasEnded: boolean): Pick<ImportResult, 'tickets' | 'ticketsInQuery'> {
  const sum = (name: Exclude<keyof TicketCounts, 'unopened' | 'addRequest'>): number =>
    files.reduce((total, counts) => total + counts[name], 0);
  return {
    tickets: {
      requests: sum('requests'),
      registeredRequests: sum('registeredRequests'),
      unopened: hasEnded ? countDistinct(files.map(({ unopened }) => unopened)) : null,
      unopenedRequests: sum('unopenedRequests'),
    },
    ticketsInQuery: sum('untrustedRequests'),
  };
}
