import type { PreviewHit } from '../../../shared/contract/formats.ts';
import type { Settings } from '../../../shared/settings.ts';
import { printable, type Decoding } from '../classify/decoding.ts';
import { pathOfTarget, withoutSession } from '../classify/paths.ts';
import { decodeAgent } from '../excludes/decodeAgent.ts';
import { FIELD, type Hit, type TextField } from '../logs/hit.ts';
import { MASK, secretRemover } from '../users/credentials.ts';

const MAX_SHOWN_CHARACTERS = 500;
const STARTS_AS_COOKIE = /^"?[\w.$%-]+=/;
const IS_COOKIE_LIST = /^"?[\w.$%-]+=[^;&]*;[ +]/;

/** A half-written format can put the cookie field in any column. */
function withoutCookies(text: string, looksLikeCookies = STARTS_AS_COOKIE): string {
  return looksLikeCookies.test(text) ? text.replace(/=[^;]*/g, `=${MASK}`) : text;
}

/** Gives a hit's values as they may be shown. */
export function hitShower(settings: Settings): (hit: Hit, decoding: Decoding) => PreviewHit {
  const { ticketCookies, maskedParameters, customCookies } = settings;
  const withoutSecrets = secretRemover(ticketCookies, [...maskedParameters, ...customCookies]);
  const shown = (text: string): string => printable(withoutSecrets(text)).slice(0, MAX_SHOWN_CHARACTERS);

  return (hit, decoding) => {
    const raw = (field: TextField): string =>
      hit.has(FIELD[field]) ? decoding.value(hit.bytes, hit.start(FIELD[field]), hit.end(FIELD[field])) : '';
    const value = (field: TextField): string => withoutCookies(raw(field));
    const path = value('path');
    return {
      time: hit.time,
      client: shown(value('forwarded') || value('client')),
      user: shown(value('userName')),
      method: shown(value('method')),
      path: path && shown(withoutSession(decoding.percentDecoded(pathOfTarget(path)))),
      query: shown(withoutCookies(raw('query').replace(/^\?/, ''), IS_COOKIE_LIST)),
      status: hit.status || null,
      bytes: hit.sent < 0 ? null : hit.sent,
      referrer: shown(withoutSession(value('referrer'))),
      agent: shown(decodeAgent(value('agent'))),
    };
  };
}
