import type { QueryParameter } from '../../../shared/site.ts';
import { FIELD, type Hit } from '../logs/hit.ts';
import { countRequest, noTickets } from '../users/ticketCounts.ts';
import type { TicketHolder } from '../users/tickets.ts';
import type { Room } from '../warehouse/columns.ts';
import { FROM_OUTSIDE, PARAMETERS, SIGNED_IN } from '../warehouse/factTables.ts';
import { PackEndings } from '../warehouse/packEndings.ts';
import { RowBuilder } from '../warehouse/rowBuilder.ts';
import { SCANNED_REQUEST_TYPES, type Scanned } from './scanned.ts';
import type { StoredForms } from './storedForms.ts';
import type { Texts } from './texts.ts';

/** Collects a chunk's requests, and the values of their named query parameters. */
export class RequestRows {
  private readonly requests = new RowBuilder(SCANNED_REQUEST_TYPES);
  private readonly parameters = new RowBuilder(PARAMETERS.types);
  private readonly endings = new PackEndings();
  private tickets = noTickets();
  /** The rows whose tickets were still unread. */
  private readonly waiting: { row: number; holder: TicketHolder }[] = [];
  private readonly named: Map<string, QueryParameter>;

  constructor(named: readonly QueryParameter[]) {
    this.named = new Map(named.map((parameter) => [parameter.name.toLowerCase(), parameter]));
  }

  /** The hit was just classified as a request. */
  add(hit: Hit, forms: StoredForms, texts: Texts): void {
    const { classifier, identifier, referrers } = forms;
    const { agent, lastClient: client } = classifier;
    const query = classifier.queries.of(hit, FIELD.query);
    const row = this.requests.add();
    const { columns } = this.requests;
    columns.time[row] = hit.time;
    columns.application[row] = classifier.application.id;
    columns.method[row] = forms.stored(classifier.method);
    columns.path[row] = forms.page(hit);
    columns.status[row] = hit.status;
    columns.sent[row] = hit.sent;
    columns.milliseconds[row] = hit.milliseconds;
    columns.ending[row] = this.endings.add(client.text, forms.query(query));
    columns.agent[row] = forms.stored(agent);
    columns.referrer[row] = referrers.of(hit);
    columns.flags[row] = identifier.identify(hit, client, agent, query) | (referrers.isOutside ? FROM_OUTSIDE : 0);
    columns.user[row] = identifier.user;
    columns.registered[row] = 0;
    const { holder } = identifier;
    if (holder?.unread) this.waiting.push({ row, holder });
    else if (holder) this.setHolder(row, holder, texts);
    if (this.named.size > 0 && query.text !== '') this.addParameters(row, forms.query(query), forms, texts);
  }

  /** All tickets must have been read. */
  take(room: Room, texts: Texts): Pick<Scanned, 'requests' | 'endings' | 'parameters' | 'tickets'> {
    for (const { row, holder } of this.waiting.splice(0)) this.setHolder(row, holder, texts);
    const requests = this.requests.take(room);
    const parameters = this.parameters.take(room);
    parameters.user.set(parameters.user.map((request) => requests.user[request]));
    const { tickets } = this;
    this.tickets = noTickets();
    return { requests, endings: this.endings.take(room), parameters, tickets };
  }

  private setHolder(row: number, holder: TicketHolder, texts: Texts): void {
    const { columns } = this.requests;
    if (holder.stored < 0) holder.stored = texts.add(holder.registeredId ?? '');
    columns.user[row] = holder.user;
    columns.registered[row] = holder.stored;
    if (holder.isSignedIn) columns.flags[row] |= SIGNED_IN;
    countRequest(this.tickets, holder);
  }

  /** A single-valued parameter counts its first value; a multi-valued one each distinct value, also between commas. */
  private addParameters(request: number, query: string, forms: StoredForms, texts: Texts): void {
    const { application, decoding } = forms.classifier;
    const found = new Map<QueryParameter, Set<string>>();
    for (const pair of query.split('&')) {
      const equals = pair.indexOf('=');
      const parameter = this.named.get(decoding.formDecoded(pair.slice(0, Math.max(equals, 0))).toLowerCase());
      if (!parameter || parameter.applicationIds?.includes(application.id) === false) continue;
      const values = found.get(parameter) ?? new Set();
      const value = pair.slice(equals + 1);
      for (const one of parameter.multiValued ? value.split(',') : [value]) {
        if (one !== '' && (parameter.multiValued || values.size === 0)) values.add(decoding.formDecoded(one));
      }
      found.set(parameter, values);
    }
    for (const [parameter, values] of found) {
      for (const value of values) {
        const row = this.parameters.add();
        const { columns } = this.parameters;
        // Until every user is known, the request's row stands in for it.
        columns.user[row] = request;
        columns.time[row] = this.requests.columns.time[request];
        columns.application[row] = application.id;
        columns.name[row] = texts.add(parameter.name);
        columns.value[row] = texts.add(value);
      }
    }
  }
}
