import { z } from 'zod';

function isTimeZone(name: string): boolean {
  try {
    Temporal.Now.zonedDateTimeISO(name);
    return true;
  } catch {
    return false;
  }
}

const names = z.array(z.string().regex(/^[^\s,;=]{1,128}$/, 'Names cannot be empty or hold a space, "," ";" or "=".'));

/** A site's import settings. Choices are stored by their position, so new ones go at the end. */
export const settingsSchema = z.strictObject({
  excludeCrawlers: z.boolean(),
  visitTimeoutMinutes: z.int().min(1).max(1440),
  useTicketCookies: z.boolean(),
  useCustomCookies: z.boolean(),
  customCookies: names,
  useUserNames: z.boolean(),
  whenImportIsComplete: z.enum(['keepOpen', 'close']),
  overlapAction: z.enum(['discard', 'importAll', 'stopImport', 'stopAll']),
  overlapMinutes: z.int().min(0).max(1440),
  queryWithPage: z.boolean(),
  retryCount: z.int().min(0).max(100),
  retryExhaustAction: z.enum(['skip', 'stop']),
  timeZone: z.string().refine(isTimeZone, 'Use a time zone name such as UTC or Europe/Berlin.'),
  weekStartDay: z.int().min(0).max(6),
  goodStatusCodes: z.array(z.int().min(100).max(999)).min(1),
  goodMethods: names.min(1),
  ticketCookies: names,
  ticketEncoding: z.enum(['encrypted', 'plain']),
  trustQueryTickets: z.boolean(),
  externalReferrerStartsVisit: z.boolean(),
  clientAddressField: z.string().max(128),
  clientAddressPick: z.enum(['first', 'last']),
  maskedParameters: names,
  indexFiles: names,
  siteDomains: names,
  logFormat: z.string().max(16_384),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  excludeCrawlers: true,
  visitTimeoutMinutes: 30,
  useTicketCookies: true,
  useCustomCookies: true,
  customCookies: [],
  useUserNames: true,
  whenImportIsComplete: 'keepOpen',
  overlapAction: 'discard',
  overlapMinutes: 1,
  queryWithPage: false,
  retryCount: 3,
  retryExhaustAction: 'skip',
  timeZone: 'UTC',
  weekStartDay: 0,
  goodStatusCodes: [200, 304],
  goodMethods: ['GET', 'POST'],
  ticketCookies: ['MSCSProfile', 'MSCSAuth'],
  ticketEncoding: 'encrypted',
  trustQueryTickets: false,
  externalReferrerStartsVisit: false,
  clientAddressField: '',
  clientAddressPick: 'first',
  maskedParameters: 'password passwd pwd token access_token id_token api_key apikey secret sig signature'.split(' '),
  indexFiles: 'index.html index.htm default.htm default.asp default.aspx index.php'.split(' '),
  siteDomains: [],
  logFormat: '',
};
