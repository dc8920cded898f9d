import { unescape } from 'node:querystring';
import { PLUS, SPACE } from '../logs/ascii.ts';

/** Where crawlers write a real "+": before their home page, and as a path segment of it. */
const LOST_PLUS = /(?<=[ (]) (?=https?:|www\.)|(?<=\/) (?=\/)/g;
const MAY_LOSE_PLUS = /\+(?:http|www|\/)/;

/** The agent as it was sent. IIS logs its spaces as `+`, CloudFront as `%20` or `%2520`. */
export function decodeAgent(raw: string): string {
  if (raw === '-') return '';
  if (raw.includes(' ')) return raw;
  if (raw.includes('%')) {
    // An agent can hold either spelling of its own, so the commoner one stands for its spaces.
    const escapes = raw.split(/%(?:25)?20/).length;
    if (escapes > 1 && escapes >= raw.split('+').length) return unescape(raw.includes('%2520') ? unescape(raw) : raw);
  }
  const spaced = withSpaces(raw);
  return MAY_LOSE_PLUS.test(raw) ? spaced.replace(LOST_PLUS, '+') : spaced;
}

const SCRATCH = Buffer.allocUnsafeSlow(1024);

/** Several times as fast as `replaceAll`, which builds the result piece by piece. */
function withSpaces(text: string): string {
  if (text.length * 3 > SCRATCH.length) return text.replaceAll('+', ' ');
  const length = SCRATCH.write(text);
  for (let at = 0; at < length; at++) if (SCRATCH[at] === PLUS) SCRATCH[at] = SPACE;
  return SCRATCH.toString(undefined, 0, length);
}
