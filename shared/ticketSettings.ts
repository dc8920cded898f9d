import type { Settings } from './settings.ts';
import { sameName } from './topology.ts';

export function isTicketCookie({ ticketCookies }: Settings, name: string): boolean {
  return ticketCookies.some((listed) => sameName(listed, name));
}

export function withTicketCookie(settings: Settings, name: string): Pick<Settings, 'ticketCookies'> {
  const { ticketCookies } = settings;
  return { ticketCookies: name === '' || isTicketCookie(settings, name) ? ticketCookies : [...ticketCookies, name] };
}

/** Why an import would not try the keys, on this cookie or on any. */
export function whyTicketIsIgnored(settings: Settings, cookieName: string | null): string | null {
  if (!settings.useTicketCookies) return 'Identification cookies are switched off, so imports use no keys.';
  if (settings.ticketEncoding === 'plain') return 'The ticket encoding is plain, so imports use no keys.';
  return cookieName && !isTicketCookie(settings, cookieName)
    ? `${cookieName} is not among the ticket cookie names, so imports ignore it.`
    : null;
}
