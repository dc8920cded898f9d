import { pickClient } from '../../../shared/address.ts';
import { OUTCOMES, positions } from '../../../shared/outcomes.ts';
import type { Application, Binding, ExcludeCategory, Server } from '../../../shared/site.ts';
import { DEFAULT_SERVER } from '../../../shared/topology.ts';
import { crawlerMatcher } from '../excludes/crawlers.ts';
import { fileExpressionMatcher } from '../excludes/fileExpressions.ts';
import { fileTypeMatcher } from '../excludes/fileTypes.ts';
import { hostMatcher } from '../excludes/hosts.ts';
import { NONE } from '../excludes/literalIndex.ts';
import { queryMatcher } from '../excludes/queries.ts';
import { DOT, readInteger, SLASH } from '../logs/ascii.ts';
import { FIELD, type Hit } from '../logs/hit.ts';
import type { Spelling } from '../logs/layout.ts';
import { MAX_POSITION } from '../logs/words.ts';
import type { Rule, SiteRules } from '../siteRules.ts';
import { Agents } from './agents.ts';
import { ByteCache, LASTING, RECENT } from './byteCache.ts';
import { Decoding } from './decoding.ts';
import { pathOfTarget, withoutSession } from './paths.ts';
import { RecentVisitors, type Visitor } from './recentVisitors.ts';
import { applicationMatcher, bindingsFor, canonicalHost, fitsBinding } from './topology.ts';
import { Query, Value } from './value.ts';

export const OUTCOME = positions(OUTCOMES);

export class PathValue {
  /** Decoded, and without session segments. */
  readonly text: string;
  /** The rest holds for this host. */
  host: Value | null = null;
  application: Application | null = null;
  rule: Rule | null = null;
  /** As in Value: the path as a page, and as a failing path. */
  storedPage = -1;
  stored = -1;

  constructor(text: string) {
    this.text = text;
  }
}

/** A site's exclusions, ready to match. They are slow enough to build that classifiers share them. */
export class Matchers {
  readonly site: SiteRules;
  readonly host: ReturnType<typeof hostMatcher>;
  readonly crawler: ReturnType<typeof crawlerMatcher>;
  readonly fileType: ReturnType<typeof fileTypeMatcher>;
  readonly fileExpression: ReturnType<typeof fileExpressionMatcher>;
  readonly query: ReturnType<typeof queryMatcher>;
  readonly application: ReturnType<typeof applicationMatcher>;

  constructor(site: SiteRules) {
    this.site = site;
    this.host = hostMatcher(this.rulesOf('host'));
    this.crawler = crawlerMatcher(site);
    this.fileType = fileTypeMatcher(this.rulesOf('fileType'));
    this.fileExpression = fileExpressionMatcher(this.rulesOf('fileExpression'));
    this.query = queryMatcher(this.rulesOf('query'));
    this.application = applicationMatcher(site.applications);
  }

  rulesOf(category: ExcludeCategory): Rule[] {
    return this.site.exclusions.filter((rule) => rule.category === category);
  }
}

export function firstInScope(rules: readonly Rule[], application: Application): Rule | null {
  for (let index = 0; index < rules.length; index++) {
    const { applicationIds } = rules[index];
    if (applicationIds === null || applicationIds.includes(application.id)) return rules[index];
  }
  return null;
}

const MAX_EXTENSION_BYTES = 8;
/** All ones for a dot, 0 for another byte of a name that needs no decoding, and 1 for the rest. */
const NAME_BYTES = Int8Array.from({ length: 256 }, (_, byte) =>
  byte === DOT ? -1 : Number(!/[\w~+-]/.test(String.fromCharCode(byte))),
);
const EMPTY = new Value('', NONE);

/** Decides what a hit is. It looks at a field only when it must, and at each distinct value once. */
export class Classifier {
  /** Of the last hit, unless that was another site's. */
  application: Application;
  /** The exclusion or crawler that decided the last hit. */
  rule: Rule | null = null;
  /** The last hit's, if it was a request. A crawler's has its agent, and one excluded by its method has that. */
  agent = EMPTY;
  method = EMPTY;
  lastClient = EMPTY;
  lastPath = new PathValue('/');
  readonly decoding: Decoding;
  readonly agents: Agents;
  readonly methods: ByteCache<Value>;
  readonly queries: ByteCache<Query>;
  readonly hosts: ByteCache<Value>;
  readonly visitors: RecentVisitors;
  private readonly clients: ByteCache<Value>;
  private readonly extensions: ByteCache<Value>;
  private readonly paths: ByteCache<PathValue>;
  private readonly matchers: Matchers;
  private readonly bindings: Binding[];
  private readonly goodMethods: string[];
  private isMethodGood = false;
  private readonly goodStatuses = new Uint8Array(1000);
  private readonly hasHostRules: boolean;
  private readonly hasQueryRules: boolean;
  private readonly hasHostApplications: boolean;
  /** The application that takes every path, if there is no other. */
  private readonly onlyApplication: Application | null;

  constructor(matchers: Matchers, server: Server | undefined, spelling: Spelling) {
    const { applications, settings, servers } = matchers.site;
    const decoding = new Decoding(spelling, server ?? DEFAULT_SERVER);
    this.decoding = decoding;
    this.matchers = matchers;
    this.application = applications[0];
    this.bindings = bindingsFor(servers, server);
    this.goodMethods = settings.goodMethods;
    for (const status of [0, ...settings.goodStatusCodes]) this.goodStatuses[status] = 1;
    this.visitors = new RecentVisitors(settings);
    this.hasHostRules = matchers.rulesOf('host').length > 0;
    this.hasQueryRules = matchers.rulesOf('query').length > 0;
    this.hasHostApplications = applications.some(({ host }) => host !== '');
    const takesAll = applications.length === 1 && applications[0].root === '/' && !this.hasHostApplications;
    this.onlyApplication = takesAll ? applications[0] : null;

    const cache = (
      capacity: number,
      clean: (text: string) => string,
      match?: (text: string) => readonly Rule[],
    ): ByteCache<Value> =>
      new ByteCache(capacity, ({ bytes }, start, end) => {
        const text = clean(decoding.value(bytes, start, end));
        return new Value(text, match && text !== '' ? match(text) : NONE);
      });
    this.clients = cache(
      RECENT,
      // A wrong clientAddressField must not get cookies stored.
      (list) => (list.includes('=') ? '' : pickClient(list, settings.clientAddressPick)),
      this.hasHostRules ? matchers.host : undefined,
    );
    this.agents = new Agents(matchers.crawler, decoding);
    this.methods = cache(RECENT, (method) => method.toUpperCase());
    this.queries = new ByteCache(RECENT, ({ bytes }, start, end) => {
      const logged = decoding.value(bytes, start, end);
      const text = logged.startsWith('?') ? logged.slice(1) : logged;
      return new Query(text, this.hasQueryRules && text !== '' ? matchers.query(this.pairsOf(text)) : NONE);
    });
    this.hosts = cache(RECENT, canonicalHost);
    this.extensions = cache(RECENT, (extension) => `/name${extension}`, matchers.fileType);
    this.paths = new ByteCache(
      LASTING,
      ({ bytes }, start, end) =>
        new PathValue(withoutSession(decoding.percentDecoded(pathOfTarget(decoding.value(bytes, start, end))))),
    );
  }

  /** Gives the position in OUTCOMES, from otherSite on. */
  classify(hit: Hit): number {
    this.rule = null;
    if (this.bindings.length > 0 && !this.isBound(hit)) return OUTCOME.otherSite;
    let path = this.onlyApplication ? null : this.path(hit);
    const application = path ? path.application : this.onlyApplication;
    if (!application) return OUTCOME.otherSite;
    if (this.application !== application) this.application = application;

    const visitor = this.visitors.of(hit);
    if (this.hasHostRules && this.excludes(this.clientOf(hit, visitor))) return OUTCOME.host;
    const agent = (visitor.agent ??= this.agents.matched(hit));
    if (this.excludes(agent)) {
      this.agent = this.agents.withText(hit, agent);
      return OUTCOME.crawler;
    }
    if (hit.isEmptyRequest) return OUTCOME.status;
    if (!path && this.excludes(this.extension(hit))) return OUTCOME.fileType;
    this.lastPath = path ??= this.path(hit);
    if (path.rule && hit.has(FIELD.path)) {
      this.rule = path.rule;
      return path.rule.category === 'fileType' ? OUTCOME.fileType : OUTCOME.fileExpression;
    }
    if (this.hasQueryRules && this.excludes(this.queries.of(hit, FIELD.query))) return OUTCOME.query;
    if (this.goodStatuses[hit.status] === 0) return OUTCOME.status;
    if (!this.hasGoodMethod(hit)) return OUTCOME.method;
    this.agent = this.agents.withText(hit, agent);
    this.lastClient = this.clientOf(hit, visitor);
    return OUTCOME.request;
  }

  client(hit: Hit): Value {
    return this.clientOf(hit, this.visitors.of(hit));
  }

  path(hit: Hit): PathValue {
    const path = this.paths.of(hit, FIELD.path);
    const host = this.hasHostApplications ? this.hosts.of(hit, FIELD.host) : EMPTY;
    if (path.host !== host) this.place(path, host);
    return path;
  }

  /** A query's decoded name=value pairs. */
  pairsOf(query: string): string[] {
    return query
      .split('&')
      .filter(Boolean)
      .map((pair) => this.decoding.formDecoded(pair));
  }

  private hasGoodMethod(hit: Hit): boolean {
    const method = this.methods.of(hit, FIELD.method);
    if (method !== this.method) {
      this.method = method;
      this.isMethodGood = this.goodMethods.includes(method.text);
    }
    return this.isMethodGood || !hit.has(FIELD.method);
  }

  private clientOf(hit: Hit, visitor: Visitor): Value {
    const addressField = this.visitors.numbers.addressField(hit);
    const address = (visitor.address ??= this.clients.of(hit, addressField));
    return addressField === FIELD.client || address.text !== '' ? address : this.clients.of(hit, FIELD.client);
  }

  /** Most hits are static files, and their few extensions are far quicker to look up than their many paths. */
  private extension(hit: Hit): Value {
    const { view } = hit;
    const start = hit.start(FIELD.path);
    const end = hit.end(FIELD.path);
    if (start >= end || view.getUint8(start) !== SLASH) return EMPTY;
    let dot = end;
    let at = (end - 1) & MAX_POSITION;
    for (let kind; (kind = NAME_BYTES[view.getUint8(at)]) <= 0; at = (at - 1) & MAX_POSITION) dot ^= (dot ^ at) & kind;
    if (view.getUint8(at) !== SLASH) return EMPTY;
    return end - dot > 1 && end - dot <= MAX_EXTENSION_BYTES ? this.extensions.get(hit, dot, end) : EMPTY;
  }

  private place(path: PathValue, host: Value): void {
    const { matchers } = this;
    const application = matchers.application(path.text, host.text);
    path.host = host;
    if (application === path.application) return;
    path.application = application;
    path.storedPage = -1;
    path.rule =
      application &&
      (firstInScope(matchers.fileType(path.text), application) ??
        firstInScope(matchers.fileExpression(path.text, application.root), application));
  }

  private excludes({ rules }: Value): boolean {
    return rules !== NONE && (this.rule = firstInScope(rules, this.application)) !== null;
  }

  private isBound(hit: Hit): boolean {
    const host = this.hosts.of(hit, FIELD.host).text;
    const address = this.hosts.of(hit, FIELD.serverAddress).text;
    const port = readInteger(hit.bytes, hit.start(FIELD.serverPort), hit.end(FIELD.serverPort));
    return this.bindings.some((binding) => fitsBinding(binding, host, address, port));
  }
}
