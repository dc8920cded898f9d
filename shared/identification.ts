import type { ImportResult } from './imports.ts';
import { count, withCommas } from './names.ts';
import type { IdentifiedBy } from './outcomes.ts';

export const IDENTIFICATION_LABELS: Record<IdentifiedBy, string> = {
  cookie: 'Ticket or cookie',
  userName: 'User name',
  ipAndAgent: 'Address and agent',
  ip: 'Address alone',
};

export function ticketSummary({ requests, registeredRequests }: ImportResult['tickets']): string {
  return requests > 0
    ? `${count(requests, 'request')} had a ticket, and ${withCommas(registeredRequests)} named a registered user.`
    : 'No ticket was found, so these visits have no registered user.';
}

/** Why requests that carry a ticket have no registered user, and where in the window or command line to change that. */
export function ticketNotes(
  { tickets, ticketsInQuery }: ImportResult,
  where: { key: string; trust: string },
): string[] {
  const notes: string[] = [];
  if (tickets.unopenedRequests > 0) {
    const which = tickets.unopened === null ? 'some tickets' : count(tickets.unopened, 'distinct ticket');
    notes.push(
      `No key opened ${which}, in ${count(tickets.unopenedRequests, 'request')}. Such tickets tell users apart, but name no registered user. If they are ASP.NET Forms or JWE tickets, add the key ${where.key}, then apply current rules to past imports.`,
    );
  }
  if (ticketsInQuery > 0) {
    const effect = tickets.registeredRequests > 0 ? 'leave those visits out' : 'be empty for this import';
    notes.push(
      `${count(ticketsInQuery, 'request')} had the ticket in the query string (Autocookie off). Links get shared, so such a ticket tells visitors apart but gives no RegisteredUserID, and VisitsByUser will ${effect}. You can choose to trust these tickets ${where.trust}.`,
    );
  }
  return notes;
}
