import type { DecimalMark } from '../../../shared/commerce.ts';
import { currencySign, type CurrencySign } from './currencies.ts';
import { remembered } from './remembered.ts';

export interface Money {
  /** Ten-thousandths, under each decimal mark with which it is a number. */
  readings: Partial<Record<DecimalMark, number>>;
  sign: CurrencySign | null;
}

const SCALE = 10_000;
/** A hundred thousand million, which keeps ten-thousandths exact in a double. */
const MAX_WHOLE_DIGITS = 11;
const PARTS = /^(\D*?)([.,]?\d(?:[\d.,'’\s]*\d)?)(?:[.,][-–—]{0,2})?(\D*)$/;
const MINUS = /[-−–]/g;

/** Groups are of three digits, or of two and then three as in India. */
function numberPattern(group: string, mark: string): RegExp {
  const grouped = String.raw`[1-9]\d{0,2}(?:[${group}'’\s]\d{3})+|[1-9]\d?(?:[${group}]\d\d)+[${group}]\d{3}`;
  return new RegExp(String.raw`^(\d*|${grouped})(?:[${mark}](\d+))?$`);
}
const NUMBERS = { point: numberPattern(',', '.'), comma: numberPattern('.', ',') };

function readNumber(text: string, mark: DecimalMark, factor: number): number | undefined {
  const parts = NUMBERS[mark].exec(text);
  if (!parts) return undefined;
  const whole = parts[1].length > 3 ? parts[1].replace(/\D/g, '') : parts[1];
  const fraction = parts[2] ?? '';
  // Further places may only be zeros, or the noise of binary fractions: 14.749999999999998.
  const beyond = fraction.slice(4);
  if (whole.length > MAX_WHOLE_DIGITS || (beyond && !/^(?:0+$|0000|9999)/.test(beyond))) return undefined;
  const amount = Number(whole) * SCALE + Number(fraction.slice(0, 4).padEnd(4, '0')) + Number(beyond[0] === '9');
  return amount === 0 ? 0 : factor * amount;
}

/** What stands before and after the digits: a minus or brackets, and a currency. */
const readSurroundings = remembered((around: string): { factor: number; sign: CurrencySign | null } | null => {
  const bare = around.replace(/\((.*\n.*)\)/, '$1');
  const minuses = (bare.match(MINUS)?.length ?? 0) + Number(bare !== around);
  const words = bare
    .replace(MINUS, '')
    .replace(/^['+]/, '')
    .split(/[\s\p{Cf}]+/u);
  const signs = words.filter(Boolean).map(currencySign);
  if (minuses > 1 || signs.includes(null)) return null;
  // "$12 CAD" names its currency twice; the more exact word counts.
  const known = (signs as CurrencySign[]).toSorted((a, b) => a.codes.length - b.codes.length);
  if (known.some(({ codes }) => !codes.includes(known[0].codes[0]))) return null;
  return { factor: minuses > 0 ? -1 : 1, sign: known[0] ?? null };
});

/** Null if it is no amount under either decimal mark. */
export function readMoney(text: string): Money | null {
  // "Fr. 12" and "kr.12" have a point that is no decimal mark.
  const parts = text.length <= 60 && PARTS.exec(text.normalize('NFKC').replace(/^(\P{N}*\p{L})\./u, '$1 '));
  if (!parts) return null;
  const [, before, digits, after] = parts;
  const surroundings = readSurroundings(`${before}\n${after}`);
  if (!surroundings) return null;
  const { factor, sign } = surroundings;
  const readings = { point: readNumber(digits, 'point', factor), comma: readNumber(digits, 'comma', factor) };
  return readings.point === undefined && readings.comma === undefined ? null : { readings, sign };
}

export function formatAmount(amount: number): string {
  return (amount / SCALE).toFixed(4).replace(/0{1,2}$/, '');
}
