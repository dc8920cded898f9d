import type { Settings } from '../../../shared/settings.ts';

export const SETTING_LABELS: Record<keyof Settings, string> = {
  excludeCrawlers: 'Include default crawler list',
  visitTimeoutMinutes: 'Minutes of idle time before a visit ends',
  useTicketCookies: 'Use Commerce Server identification cookies',
  useCustomCookies: 'Use custom cookie identifiers',
  customCookies: 'Custom cookie identifiers',
  useUserNames: 'Use usernames for inferences',
  whenImportIsComplete: 'When an import is complete',
  overlapAction: 'If logs overlap',
  overlapMinutes: 'Minutes of overlap',
  queryWithPage: 'Keep the query with the page',
  retryCount: 'Number of retries',
  retryExhaustAction: 'After the last retry',
  timeZone: 'Time zone',
  weekStartDay: 'First day of the week',
  goodStatusCodes: 'Status codes that count as pages',
  goodMethods: 'Methods that count as pages',
  ticketCookies: 'Ticket cookies',
  ticketEncoding: 'Ticket encoding',
  trustQueryTickets: 'Trust tickets in the query',
  externalReferrerStartsVisit: 'An outside referrer starts a visit',
  clientAddressField: 'Client address field',
  clientAddressPick: 'Address to take from a list',
  maskedParameters: 'Masked parameters',
  indexFiles: 'Index files',
  siteDomains: "The site's own domains",
  logFormat: 'Custom log format',
};

const CHOICE_LABELS: Partial<Record<keyof Settings, Record<string, string>>> = {
  whenImportIsComplete: { keepOpen: 'keep visits open', close: 'close visits' },
  overlapAction: {
    discard: 'discard records and proceed',
    importAll: 'import all records',
    stopImport: 'stop importing that file',
    stopAll: 'stop all imports',
  },
  retryExhaustAction: { skip: 'skip the file', stop: 'stop the import' },
  weekStartDay: Object.fromEntries('Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ').entries()),
};

export function valueText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return (Array.isArray(value) ? value.join(', ') : String(value)) || 'none';
}

export function settingText(settings: Settings, key: keyof Settings): string {
  return CHOICE_LABELS[key]?.[String(settings[key])] ?? valueText(settings[key]);
}
