import type { QueryParameter } from '../../../shared/site.ts';
import type { Value } from '../classify/value.ts';
import { FIELD, type Hit } from '../logs/hit.ts';
import type { Room } from '../warehouse/columns.ts';
import { RowBuilder } from '../warehouse/rowBuilder.ts';
import { FROM_OUTSIDE, PARAMETERS } from '../warehouse/factTables.ts';
import { SCANNED_REQUEST_TYPES, type Scanned } from './scanned.ts';
import type { StoredForms } from './storedForms.ts';
import type { Texts } from './texts.ts';

/** Collects a chunk's requests, and the values of their named query parameters. */
export class RequestRows {
  private readonly requests = new RowBuilder(SCANNED_REQUEST_TYPES);
  private readonly parameters = new RowBuilder(PARAMETERS.types);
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
    columns.query[row] = forms.query(query);
    columns.status[row] = hit.status;
    columns.sent[row] = hit.sent;
    columns.milliseconds[row] = hit.milliseconds;
    columns.client[row] = forms.stored(client);
    columns.agent[row] = forms.stored(agent);
    columns.referrer[row] = referrers.of(hit);
    columns.flags[row] = identifier.identify(hit, client, agent, query) | (referrers.isOutside ? FROM_OUTSIDE : 0);
    columns.user[row] = identifier.user;
    columns.tickets[row] = identifier.tickets;
    if (this.named.size > 0 && query.text !== '') this.addParameters(row, query, forms, texts);
  }

  take(room: Room): Pick<Scanned, 'requests' | 'parameters'> {
    return { requests: this.requests.take(room), parameters: this.parameters.take(room) };
  }

  /** A single-valued parameter counts its first value; a multi-valued one each distinct value, also between commas. */
  private addParameters(request: number, query: Value, forms: StoredForms, texts: Texts): void {
    const { application, decoding } = forms.classifier;
    const found = new Map<QueryParameter, Set<string>>();
    for (const pair of forms.withoutSecrets(query.text).split('&')) {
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
        // Until the writer knows the user, the request's row stands in for it.
        columns.user[row] = request;
        columns.time[row] = this.requests.columns.time[request];
        columns.application[row] = application.id;
        columns.name[row] = texts.add(parameter.name);
        columns.value[row] = texts.add(value);
      }
    }
  }
}
