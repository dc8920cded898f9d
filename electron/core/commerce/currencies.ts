/** A code, symbol or name. A symbol that several currencies share has all their codes, and is stored as itself. */
export interface CurrencySign {
  stored: string;
  codes: string[];
}

const MORE_SIGNS = {
  US$: 'USD',
  AU$: 'AUD',
  S$: 'SGD',
  Fr: 'CHF',
  SFr: 'CHF',
  円: 'JPY',
  RMB: 'CNY',
  euros: 'EUR',
  руб: 'RUB',
};
let signs: Map<string, CurrencySign> | undefined;

function keyOf(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\.$/, '');
}

function symbolOf(currency: string, currencyDisplay: 'symbol' | 'narrowSymbol'): string {
  const parts = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay }).formatToParts(1);
  return parts.find(({ type }) => type === 'currency')?.value ?? currency;
}

function listSigns(): Map<string, CurrencySign> {
  const codes = Intl.supportedValuesOf('currency');
  const names = new Intl.DisplayNames('en', { type: 'currency' });
  const all = new Map<string, CurrencySign>();
  for (const [symbol, sharers] of Map.groupBy(codes, (code) => symbolOf(code, 'narrowSymbol'))) {
    // "1.5k" is not an amount of kyats.
    if (/^[^R\W]$/.test(symbol)) continue;
    all.set(keyOf(symbol), { stored: sharers.length === 1 ? sharers[0] : symbol, codes: sharers });
  }
  // Other pounds exist, but in trade the bare sign is sterling.
  all.set('£', { stored: 'GBP', codes: all.get('£')?.codes ?? ['GBP'] });
  all.set('₩', { stored: 'KRW', codes: ['KRW'] });
  const own = codes.flatMap((code) =>
    [code, names.of(code) ?? code, symbolOf(code, 'symbol')].map((sign) => [sign, code]),
  );
  for (const [sign, code] of [...own, ...Object.entries(MORE_SIGNS)]) {
    if (!all.has(keyOf(sign))) all.set(keyOf(sign), { stored: code, codes: [code] });
  }
  return all;
}

export function currencySign(text: string): CurrencySign | null {
  return (signs ??= listSigns()).get(keyOf(text)) ?? null;
}

/** In a column of currencies, any three letters are a code: some, such as BTC, are in no standard. */
export function currencyInCell(text: string): CurrencySign | null {
  const code = text.toUpperCase();
  return /^[A-Z]{3}$/.test(code) && code !== 'RMB' ? { stored: code, codes: [code] } : currencySign(text);
}
