import { IDENTIFIED_BY, positions } from '../../../shared/outcomes.ts';
import { ByteCache, RECENT } from '../classify/byteCache.ts';
import type { Classifier } from '../classify/classifier.ts';
import type { Value } from '../classify/value.ts';
import { FIELD, type Hit } from '../logs/hit.ts';
import type { SiteRules } from '../siteRules.ts';
import { cookieFinder, parameterFinder, type Cookie } from './credentials.ts';
import { packTickets } from './tickets.ts';
import { combineKeys, userKey } from './userKey.ts';

const BY = positions(IDENTIFIED_BY);
const NO_KEY = -1;

/** Tells users apart: by ticket, custom cookie, user name, address and agent, or address. */
export class Identifier {
  /** Of the last hit: its user's key, unless it has tickets, which only the writer can read. */
  user = NaN;
  tickets = 0;
  private readonly siteId: number;
  private readonly cookies: ByteCache<{ tickets: number; customUser: number }>;
  private readonly userNames: ByteCache<number>;
  private readonly ticketsInQuery: (query: string) => number;
  private readonly useUserNames: boolean;

  /** `store` takes packed tickets and gives the number that stands for them. */
  constructor({ id: siteId, settings }: SiteRules, classifier: Classifier, store: (tickets: string) => number) {
    const { decoding } = classifier;
    const ticketNames = settings.useTicketCookies ? settings.ticketCookies : [];
    const findTickets = cookieFinder(ticketNames);
    const findQueryTickets = parameterFinder(ticketNames);
    const findCustom = cookieFinder(settings.useCustomCookies ? settings.customCookies : []);
    const storeAny = (tickets: Cookie[], inQuery: boolean): number =>
      tickets.length > 0 ? store(packTickets({ tickets, inQuery })) : 0;

    this.siteId = siteId;
    this.useUserNames = settings.useUserNames;
    this.ticketsInQuery = (query) => storeAny(findQueryTickets(query), true);
    this.cookies = new ByteCache(RECENT, ({ bytes }, start, end) => {
      const cookies = decoding.value(bytes, start, end);
      const [custom] = findCustom(cookies);
      return {
        tickets: storeAny(findTickets(cookies), false),
        customUser: custom ? userKey(siteId, 'customCookie', `${custom.name}=${custom.value}`) : NO_KEY,
      };
    });
    this.userNames = new ByteCache(RECENT, ({ bytes }, start, end) => {
      const name = decoding.value(bytes, start, end).toLowerCase();
      return name === '' ? NO_KEY : userKey(siteId, 'userName', name);
    });
  }

  /** Gives the position in IDENTIFIED_BY. */
  identify(hit: Hit, client: Value, agent: Value, query: Value): number {
    const cookies = this.cookies.of(hit, FIELD.cookie, hit.visitorHint);
    if (Number.isNaN(query.identity)) query.identity = this.ticketsInQuery(query.text);
    this.tickets = cookies.tickets || query.identity | 0;
    this.user = cookies.customUser;
    if (this.tickets !== 0 || this.user !== NO_KEY) return BY.cookie;

    if (this.useUserNames) this.user = this.userNames.of(hit, FIELD.userName);
    if (this.user !== NO_KEY) return BY.userName;

    if (Number.isNaN(client.identity)) client.identity = userKey(this.siteId, 'client', client.text);
    this.user = client.identity;
    if (agent.text === '') return BY.ip;
    if (Number.isNaN(agent.identity)) agent.identity = userKey(this.siteId, 'agent', agent.text);
    this.user = combineKeys(client.identity, agent.identity);
    return BY.ipAndAgent;
  }
}
