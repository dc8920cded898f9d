import { settingsSchema, type Settings } from '../../../shared/settings.ts';
import { fromStored, toStored } from '../admin/storedValues.ts';
import type { Row } from './tables.ts';

const COLUMNS: Record<keyof Settings, string> = {
  excludeCrawlers: 'IsExcludeSpiders',
  visitTimeoutMinutes: 'VisitTimeOut',
  useTicketCookies: 'IsUseUPMCookiesForInferences',
  useCustomCookies: 'IsUseCookiesForInferences',
  customCookies: 'CookieIdentifiers',
  useUserNames: 'IsUseUsernameForInferences',
  whenImportIsComplete: 'EndImportAction',
  overlapAction: 'OverlapAction',
  overlapMinutes: 'OverlapMins',
  queryWithPage: 'IsSeparateUriAndQueryString',
  retryCount: 'RetryCount',
  retryExhaustAction: 'RetryExhaustAction',
  timeZone: 'TimeZone',
  weekStartDay: 'WeekStartDay',
  goodStatusCodes: 'GoodStatusCodes',
  goodMethods: 'GoodMethods',
  ticketCookies: 'TicketCookies',
  ticketEncoding: 'TicketEncoding',
  trustQueryTickets: 'IsTrustQueryTickets',
  externalReferrerStartsVisit: 'IsExternalReferrerStartsVisit',
  clientAddressField: 'ClientAddressField',
  clientAddressPick: 'ClientAddressPick',
  maskedParameters: 'MaskedParameters',
  indexFiles: 'DirIndexes',
  siteDomains: 'SiteDomains',
  logFormat: 'LogFormat',
};

const KEYS = Object.keys(COLUMNS) as (keyof Settings)[];

/** Commerce Server's warehouse counts these from 1, and its Administration database from 0. */
const RAISED_BY_ONE = new Set<keyof Settings>(['whenImportIsComplete', 'overlapAction', 'queryWithPage']);

export function settingsToColumns(settings: Settings): Row {
  return Object.fromEntries(
    KEYS.map((key) => {
      const stored = toStored(settingsSchema.shape[key], settings[key]);
      return [COLUMNS[key], RAISED_BY_ONE.has(key) ? Number(stored) + 1 : stored];
    }),
  );
}

export function settingsFromColumns(site: Row): Settings {
  return Object.fromEntries(
    KEYS.map((key) => {
      const cell = site[COLUMNS[key]];
      return [key, fromStored(settingsSchema.shape[key], RAISED_BY_ONE.has(key) ? Number(cell) - 1 : cell)];
    }),
  ) as Settings;
}
