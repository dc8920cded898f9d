// These run for each distinct client of a log, so addresses are read by character code: a library is ten times slower.

const DOT = 0x2e;
const COLON = 0x3a;
const ZERO = 0x30;

/**
 * An address as a value that `<` orders: a number for IPv4, and for IPv6 a string with a character for each of the
 * eight groups.
 */
export type Address = number | string;

/** Four decimal numbers, or -1. Leading zeros are padding, not octal. */
function parseIPv4(text: string, start = 0): number {
  let address = 0;
  let octet = 0;
  let digits = 0;
  let dots = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === DOT) {
      if (digits === 0) return -1;
      address = address * 256 + octet;
      octet = digits = 0;
      dots++;
    } else {
      if (code < ZERO || code > ZERO + 9) return -1;
      octet = octet * 10 + code - ZERO;
      if (++digits > 3 || octet > 255) return -1;
    }
  }
  return dots === 3 && digits > 0 ? address * 256 + octet : -1;
}

function hexDigit(code: number): number {
  if (code >= ZERO && code <= ZERO + 9) return code - ZERO;
  const letter = (code | 0x20) - 0x61;
  return letter >= 0 && letter < 6 ? letter + 10 : -1;
}

function parseIPv6(text: string): number[] | null {
  const groups: number[] = [];
  let gap = text.startsWith('::') ? 0 : -1;
  let at = gap === 0 ? 2 : 0;
  while (at < text.length) {
    const start = at;
    let group = 0;
    for (let digit; at < text.length && (digit = hexDigit(text.charCodeAt(at))) >= 0; at++) group = group * 16 + digit;
    if (at === start || at - start > 4 || groups.length === 8) return null;
    const next = at < text.length ? text.charCodeAt(at) : -1;
    if (next === DOT) {
      const tail = parseIPv4(text, start);
      if (tail < 0) return null;
      groups.push(tail >>> 16, tail & 0xffff);
      break;
    }
    groups.push(group);
    if (next < 0) break;
    if (next !== COLON || ++at === text.length) return null;
    if (text.charCodeAt(at) === COLON) {
      if (gap >= 0) return null;
      gap = groups.length;
      at++;
    }
  }
  if (gap < 0) return groups.length === 8 ? groups : null;
  if (groups.length > 7) return null;
  const filled = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let index = 0; index < groups.length; index++) {
    filled[index < gap ? index : index + 8 - groups.length] = groups[index];
  }
  return filled;
}

/** A bare address, without port, zone or brackets. An IPv4 address mapped into IPv6 is the IPv4 address. */
export function parseAddress(text: string): Address | null {
  const ipv4 = parseIPv4(text);
  if (ipv4 >= 0) return ipv4;
  const groups = parseIPv6(text);
  if (!groups) return null;
  const address = String.fromCharCode(...groups);
  return address.startsWith('\0\0\0\0\0\uffff') ? groups[6] * 0x10000 + groups[7] : address;
}

const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16));
const PADDED_HEX_BYTES = HEX_BYTES.map((hex) => hex.padStart(2, '0'));

/** Dotted decimal, or IPv6 as RFC 5952 spells it. */
export function formatAddress(address: Address): string {
  if (typeof address === 'number') {
    return `${address >>> 24}.${(address >>> 16) & 255}.${(address >>> 8) & 255}.${address & 255}`;
  }
  let gapStart = -1;
  let gapLength = 1;
  for (let index = 0, zeros = 0; index < 8; index++) {
    zeros = address.charCodeAt(index) === 0 ? zeros + 1 : 0;
    if (zeros > gapLength) {
      gapStart = index + 1 - zeros;
      gapLength = zeros;
    }
  }
  let text = '';
  for (let index = 0; index < 8; index++) {
    if (index === gapStart) {
      text += index === 0 ? '::' : ':';
      index += gapLength - 1;
      continue;
    }
    const group = address.charCodeAt(index);
    text += group < 256 ? HEX_BYTES[group] : HEX_BYTES[group >> 8] + PADDED_HEX_BYTES[group & 255];
    if (index < 7) text += ':';
  }
  return text;
}

const PADDED_OCTET = /(?:^|\.)0\d/;
const GROUP = '[1-9a-f][0-9a-f]{0,3}';
/** The usual IPv6 addresses that `formatAddress` would leave as they are. */
const CANONICAL_IPV6 = new RegExp(`^(?:${GROUP}:){7}${GROUP}$|^(?:${GROUP}:){1,4}(?::${GROUP}){1,2}$`);
const BRACKETED = /^\[([^\]]*)\](?::\d+)?$/;
const WITH_PORT = /^([^:]+|[0-9a-f:]+:[\d.]+\.\d+):\d+$/;

/** One spelling for each client, be it an address or a name; empty when the log has none. */
export function canonicalClient(text: string): string {
  if (parseIPv4(text) >= 0 ? !PADDED_OCTET.test(text) : CANONICAL_IPV6.test(text)) return text;
  const bare = parseAddress(text);
  if (bare !== null) return formatAddress(bare);

  const lower = text.trim().toLowerCase();
  if (lower === '-') return '';
  const host = (BRACKETED.exec(lower) ?? WITH_PORT.exec(lower))?.[1] ?? lower;
  const address = parseAddress(host.split('%', 1)[0]);
  return address === null ? host : formatAddress(address);
}

function isPrivate(address: Address): boolean {
  if (typeof address === 'string') {
    const first = address.charCodeAt(0);
    return address <= '\0\0\0\0\0\0\0\x01' || (first & 0xfe00) === 0xfc00 || (first & 0xff80) === 0xfe80;
  }
  const first = address >>> 24;
  const second = (address >>> 16) & 255;
  return (
    first === 0 ||
    first === 10 ||
    first === 127 ||
    (first === 100 && second >= 64 && second < 128) ||
    (first === 169 && second === 254) ||
    (first === 172 && second >= 16 && second < 32) ||
    (first === 192 && second === 168)
  );
}

/** Whether a canonical client is a private, loopback, link-local or carrier-grade NAT address. A name is not. */
export function isPrivateAddress(client: string): boolean {
  const address = parseAddress(client);
  return address !== null && isPrivate(address);
}

function isPublicAddress(client: string): boolean {
  const address = parseAddress(client);
  return address !== null && !isPrivate(address);
}

// A "%20" counts only after a comma: elsewhere it can be a zone.
const LIST_SEPARATOR = /,(?:%20|%2520)*|[\s+"]/;

/** The canonical client of a list such as X-Forwarded-For. "first" is the first public address, else the first. */
export function pickClient(list: string, pick: 'first' | 'last'): string {
  if (!LIST_SEPARATOR.test(list)) return canonicalClient(list);
  const clients = list.split(LIST_SEPARATOR).map(canonicalClient).filter(Boolean);
  return (pick === 'last' ? clients.at(-1) : (clients.find(isPublicAddress) ?? clients[0])) ?? '';
}
