import type { ExplainRequest, Explanation } from '../../../shared/contract/preview.ts';
import { CATEGORY_HELP } from '../../../shared/exclusionNames.ts';
import { IDENTIFIED_BY, OUTCOMES, type Outcome } from '../../../shared/outcomes.ts';
import { pendingRules } from '../admin/pendingRules.ts';
import { Matchers } from '../classify/classifier.ts';
import { printable } from '../classify/decoding.ts';
import { serverOfFile } from '../classify/topology.ts';
import type { Context } from '../handler.ts';
import { FIELD } from '../logs/hit.ts';
import { StoredForms } from '../scan/storedForms.ts';
import { Texts } from '../scan/texts.ts';
import type { SiteRules } from '../siteRules.ts';
import { keysInUse } from '../tickets/keyFile.ts';
import { TicketReader } from '../users/tickets.ts';
import { readPastedHit } from './pastedHit.ts';

/** Takes one hit through the import's own classifier, and tells what became of it. */
export async function explain({ siteId, hit: pasted }: ExplainRequest, { workspace }: Context): Promise<Explanation> {
  const site = pendingRules(workspace, siteId);
  const { hit, problem, parser } = readPastedHit(workspace.warehouse, site, pasted);
  if (problem !== null) {
    const reason = `${problem}. If it is from a W3C log, paste that log's #Fields line above it.`;
    return { outcome: 'malformed', reason, application: null, rule: null, hit: null, page: null, user: null };
  }

  const texts = new Texts();
  const tickets = new TicketReader(site, () => keysInUse(workspace, site));
  const forms = new StoredForms(new Matchers(site), serverOfFile(site.servers, ''), parser.spelling, texts, tickets);
  const { classifier, identifier } = forms;
  const outcome = OUTCOMES[classifier.classify(hit)];
  const { rule } = classifier;
  const client = classifier.client(hit);
  const agent = classifier.agents.withText(hit);
  const query = classifier.queries.of(hit, FIELD.query);
  const identifiedBy = IDENTIFIED_BY[identifier.identify(hit, client, agent, query)];
  const indexes = {
    client: forms.stored(client),
    method: forms.stored(classifier.methods.of(hit, FIELD.method)),
    path: forms.failingPath(hit),
    agent: forms.stored(agent),
    page: outcome === 'request' ? forms.page(hit) : 0,
  };
  const all = ['', ...texts.take().texts];
  await tickets.readWaiting();
  const { holder } = identifier;
  const explanation = {
    outcome,
    application: outcome === 'otherSite' ? null : classifier.application.name,
    rule: rule && { category: rule.category, name: rule.name, isDefaultCrawler: !site.exclusions.includes(rule) },
    hit: {
      time: 'line' in pasted ? hit.time : null,
      client: all[indexes.client],
      method: all[indexes.method],
      path: all[indexes.path],
      query: printable(forms.query(query)),
      status: hit.status || null,
      agent: all[indexes.agent],
    },
    page: all[indexes.page] || null,
    user: { identifiedBy, userKey: holder?.user ?? identifier.user, registeredId: holder?.registeredId ?? null },
  };
  return { ...explanation, reason: reasonFor(outcome, explanation, hit.isEmptyRequest, site) };
}

function reasonFor(
  outcome: Outcome,
  { rule, hit }: Pick<Explanation, 'rule' | 'hit'>,
  isEmptyRequest: boolean,
  { settings }: SiteRules,
): string {
  if (rule?.isDefaultCrawler) return `The agent is ${rule.name}, which is on the default crawler list.`;
  if (rule) return `The ${CATEGORY_HELP[rule.category].label.toLowerCase()} exclusion ${rule.name} matches it.`;
  if (outcome === 'otherSite') return "It fits none of the site's applications, or none of its servers' bindings.";
  if (isEmptyRequest) return 'The client sent no request.';
  if (outcome === 'status')
    return `Status ${hit?.status} is not among those that count as pages (${settings.goodStatusCodes.join(', ')}).`;
  if (outcome === 'method')
    return `${hit?.method || 'Its method'} is not among the methods that count as pages (${settings.goodMethods.join(', ')}).`;
  return 'No exclusion matches it, so it counts as a page seen by a person.';
}
