import { canonicalClient, formatAddress, parseAddress, type Address } from './address.ts';

/** What a host exclusion matches: the addresses from `first` to `last`, or else its name as wildcard text. */
export interface HostPattern {
  name: string;
  range?: { first: Address; last: Address };
}

type Parsed = HostPattern | { problem: string };

const FOUR_NUMBERS = 'An IPv4 address is four numbers from 0 to 255, such as 10.1.2.3. For a network, use 10.1.*.';

export function parseHostPattern(text: string): Parsed {
  const lower = text.toLowerCase();
  const url = /^[a-z]+:\/\/(?:[^/@]*@)?([^/?#]*)/.exec(lower);
  if (url) return { problem: `Type the host alone, not a URL: ${canonicalClient(url[1]) || 'build.example.com'}` };
  if (/[,;]/.test(lower)) return { problem: 'Add one host at a time.' };
  if (lower.includes('/')) return parseNetwork(lower);
  if (/[*?]/.test(lower)) return parseWildcardHost(lower);

  const ends = lower.split(/[-–]/).map(addressOf);
  if (ends.length === 1 && ends[0] !== null) return rangeOf(ends[0], ends[0]);
  if (ends.length === 2 && ends[0] !== null && ends[1] !== null) return rangeOf(ends[0], ends[1]);
  return parseName(canonicalClient(lower));
}

function addressOf(text: string): Address | null {
  return parseAddress(canonicalClient(text));
}

function rangeOf(first: Address, last: Address): Parsed {
  if (typeof first !== typeof last) return { problem: 'Both ends of a range must be IPv4, or both IPv6.' };
  const [from, to] = [formatAddress(first), formatAddress(last)];
  if (first > last) return { problem: `Put the lower address first: ${to}-${from}` };
  return { name: first === last ? from : `${from}-${to}`, range: { first, last } };
}

function parseNetwork(text: string): Parsed {
  const slash = text.indexOf('/');
  const [base, length] = [text.slice(0, slash), text.slice(slash + 1)];
  const address = addressOf(base);
  if (address === null) {
    return /^[\d.]*$|:.*:/.test(base) && base !== ''
      ? { problem: 'Write the whole address before the "/", as in 10.1.0.0/16 or 2001:db8::/32.' }
      : { problem: 'A host has no path. Type the host alone, or exclude the path as a file expression.' };
  }
  const most = base.includes(':') ? 128 : 32;
  // The prefix of an IPv4 address written as IPv6 counts the 96 bits before it.
  const least = typeof address === 'number' ? most - 32 : 0;
  if (!/^\d+$/.test(length) || Number(length) < least || Number(length) > most) {
    return { problem: `After the "/" comes the prefix length, from ${least} to ${most}, as in 10.1.0.0/16.` };
  }
  const prefix = Number(length) - least;
  const range = networkRange(address, prefix);
  const start = formatAddress(range.first);
  return { name: range.first === range.last ? start : `${start}/${prefix}`, range };
}

function networkRange(address: Address, prefix: number): { first: Address; last: Address } {
  if (typeof address === 'number') {
    const size = 2 ** (32 - prefix);
    const first = address - (address % size);
    return { first, last: first + size - 1 };
  }
  let first = '';
  let last = '';
  for (let index = 0; index < 8; index++) {
    const hostBits = 0xffff >> Math.min(16, Math.max(0, prefix - 16 * index));
    first += String.fromCharCode(address.charCodeAt(index) & ~hostBits);
    last += String.fromCharCode(address.charCodeAt(index) | hostBits);
  }
  return { first, last };
}

function parseWildcardHost(text: string): Parsed {
  // As text, 2001:db8:0:* would miss 2001:db8::1, whose zeros are not written.
  const groups = /^((?:[0-9a-f]{1,4}:){1,7})\*$/.exec(text)?.[1];
  const network = groups === undefined ? null : parseAddress(`${groups}:`);
  if (groups !== undefined && network !== null) {
    return { name: text, range: networkRange(network, 16 * (groups.split(':').length - 1)) };
  }
  if (/^[\d.*?]+$/.test(text)) {
    const octets = text.split('.');
    if (octets.length > 4 || octets.some((octet) => octet === '' || Number(octet) > 255)) {
      return { problem: FOUR_NUMBERS };
    }
  }
  if (!/^[\p{L}\p{N}_.:*?-]+$/u.test(text)) return { problem: 'Use wildcards as in 10.1.* or *.example.com.' };
  const isNumeric = /^[\d.*?]+$|:/.test(text);
  return { name: isNumeric ? text.replace(/(?<=^|[.:])0+(?=[0-9a-f])/g, '') : text };
}

function parseName(name: string): Parsed {
  if (/^[\d.]+$/.test(name)) return { problem: FOUR_NUMBERS };
  if (/^[\d.]+\.\d+[-–][\d.]*$/.test(name)) {
    return { problem: 'Write both ends of a range as whole addresses, as in 10.0.0.5-10.0.0.20.' };
  }
  if (name.includes(':')) return { problem: 'That is not an IPv6 address. Write one as in 2001:db8::1.' };
  if (/^\.[^.]/.test(name)) return { problem: `For every host of a domain, use *${name}` };
  if (!/^[\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)*\.?$/u.test(name)) {
    return { problem: 'Type a name such as build.example.com, or an address such as 10.1.2.3.' };
  }
  return { name: name.replace(/\.$/, '') };
}
