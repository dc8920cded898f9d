import { unescape } from 'node:querystring';

/** Where crawlers write a real "+": before their home page, and as a path segment of it. */
const LOST_PLUS = /(?<=[ (]) (?=https?:|www\.)|(?<=\/) (?=\/)/g;

/** The agent as it was sent. IIS logs its spaces as `+`, CloudFront as `%20` or `%2520`. */
export function decodeAgent(raw: string): string {
  if (raw === '-') return '';
  if (raw.includes(' ')) return raw;
  if (raw.includes('%')) {
    // An agent can hold either spelling of its own, so the commoner one stands for its spaces.
    const escapes = raw.split(/%(?:25)?20/).length;
    if (escapes > 1 && escapes >= raw.split('+').length) return unescape(raw.includes('%2520') ? unescape(raw) : raw);
  }
  // Several times faster than replaceAll with a string.
  const spaced = raw.replace(/\+/g, ' ');
  return raw.includes('/+/') || raw.includes('+http') || raw.includes('+www') ? spaced.replace(LOST_PLUS, '+') : spaced;
}
