import { IDENTIFIED_BY, positions } from '../../../shared/outcomes.ts';
import { ByteCache, RECENT } from '../classify/byteCache.ts';
import type { Classifier } from '../classify/classifier.ts';
import type { RecentVisitors } from '../classify/recentVisitors.ts';
import type { Query, Value } from '../classify/value.ts';
import { FIELD, type Hit } from '../logs/hit.ts';
import type { SiteRules } from '../siteRules.ts';
import { cookieFinder, parameterFinder, type Cookie } from './credentials.ts';
import type { TicketHolder, TicketReader } from './tickets.ts';
import { combineKeys, userKey } from './userKey.ts';

const BY = positions(IDENTIFIED_BY);
const NO_KEY = -1;

/** Tells users apart: by ticket, custom cookie, user name, address and agent, or address. */
export class Identifier {
  /** Of the last hit: who holds its tickets or, if it has none, its user's key. */
  holder: TicketHolder | null = null;
  user = NaN;
  private readonly siteId: number;
  /** By the cookie field: the holder of its tickets, else the key of its custom cookie. */
  private readonly cookies: ByteCache<TicketHolder | number>;
  private readonly userNames: ByteCache<number>;
  private readonly visitors: RecentVisitors;
  private readonly tickets: TicketReader;
  private readonly findQueryTickets: (query: string) => Cookie[];
  private readonly useUserNames: boolean;

  constructor({ id: siteId, settings }: SiteRules, classifier: Classifier, tickets: TicketReader) {
    const { decoding } = classifier;
    const ticketNames = settings.useTicketCookies ? settings.ticketCookies : [];
    const findTickets = cookieFinder(ticketNames);
    const findCustom = cookieFinder(settings.useCustomCookies ? settings.customCookies : []);
    const customUser = ([cookie]: Cookie[]): number =>
      cookie ? userKey(siteId, 'customCookie', `${cookie.name}=${cookie.value}`) : NO_KEY;

    this.siteId = siteId;
    this.useUserNames = settings.useUserNames;
    this.visitors = classifier.visitors;
    this.tickets = tickets;
    this.findQueryTickets = parameterFinder(ticketNames);
    this.cookies = new ByteCache(RECENT, ({ bytes }, start, end) => {
      const cookies = decoding.value(bytes, start, end);
      return tickets.holderOf(findTickets(cookies), false) ?? customUser(findCustom(cookies));
    });
    this.userNames = new ByteCache(RECENT, ({ bytes }, start, end) => {
      const name = decoding.value(bytes, start, end).toLowerCase();
      return name === '' ? NO_KEY : userKey(siteId, 'userName', name);
    });
  }

  /** Gives the position in IDENTIFIED_BY. */
  identify(hit: Hit, client: Value, agent: Value, query: Query): number {
    const cookies = this.cookies.of(hit, FIELD.cookie, this.visitors.slot);
    if (typeof cookies !== 'number') {
      this.holder = cookies;
      return BY.cookie;
    }
    if (query.holder === undefined) query.holder = this.tickets.holderOf(this.findQueryTickets(query.text), true);
    this.holder = query.holder;
    this.user = cookies;
    if (this.holder || this.user !== NO_KEY) return BY.cookie;

    if (this.useUserNames) this.user = this.userNames.of(hit, FIELD.userName);
    if (this.user !== NO_KEY) return BY.userName;

    this.user = client.identity ??= userKey(this.siteId, 'client', client.text);
    if (agent.text === '') return BY.ip;
    this.user = combineKeys(this.user, (agent.identity ??= userKey(this.siteId, 'agent', agent.text)));
    return BY.ipAndAgent;
  }
}
