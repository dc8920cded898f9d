import type { CsvKind, Field } from '../../../shared/commerce.ts';
import { currencySign, type CurrencySign } from './currencies.ts';

/** Without case, accents, spaces or punctuation. Of several that a file has, the earliest here is taken. */
const SPELLINGS: Record<Field, string> = {
  orderId: `orderid ordergroupid ordernumber orderno ordernr ordernum orderref orderreference order transactionid
    transactionnumber transaction invoiceid invoicenumber invoiceno invoice bestellnummer bestellnr auftragsnummer
    numerodecommande commande numerodepedido pedido ordernummer id`,
  userId: `registereduserid guserid userid userguid registereduser customerid customerguid shopperid memberid profileid
    accountid clientid customernumber customerno custid uid kundennummer kundennr kundenid idclient idcliente
    klantnummer username user login customer shopper`,
  date: `date orderdate orderdatetime datetime orderedat orderedon dateordered placedat dateplaced purchasedate
    transactiondate invoicedate createdat createdon created datecreated createddate creationdate orderplaced timestamp
    ddatecreated bestelldatum datum datedecommande fecha data ordertime time`,
  time: 'time ordertime timeofday uhrzeit heure hora',
  total: `total ordertotal grandtotal totalamount totalprice totalvalue orderamount ordervalue savedcytotaltotal amount
    revenue gesamtbetrag gesamt summe betrag montant importe totale totaal bedrag value sum`,
  currency: `currency currencycode ordercurrency billingcurrency currencyiso curr ccy cur wahrung waehrung devise moneda
    moeda valuta`,
};
const UTC = /(?<![a-z])(?:utc|gmt)[)\]]?$/i;
const UNIT = /^(.+?)[\s_([]+(?:in )?([^\s_()[\]]+)[)\]]?$/;

export function foldName(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** As in "Total (EUR)". */
export function currencyInHeading(heading: string): CurrencySign | null {
  const unit = heading.length < 100 ? UNIT.exec(heading)?.[2] : undefined;
  return unit ? currencySign(unit) : null;
}

/** As in "Date (UTC)", created_at_gmt or CreatedOnUtc. */
export function headingSaysUtc(heading: string): boolean {
  return UTC.test(heading.replace(/([a-z])([A-Z])/g, '$1 $2'));
}

function spellingsOf(kind: CsvKind, field: Field): string[] {
  const spellings = SPELLINGS[field].split(/\s+/);
  // In a list of users, a plain ID is the user's.
  return kind === 'profiles' ? spellings.toSpliced(spellings.indexOf('username'), 0, 'id', 'guid') : spellings;
}

/** The columns whose heading is the best spelling of the field that the row has. */
export function matchingColumns(kind: CsvKind, field: Field, headings: string[]): number[] {
  const spellings = spellingsOf(kind, field);
  const ranks = headings.map((heading) => {
    let name = foldName(field === 'total' && currencyInHeading(heading) ? heading.replace(UNIT, '$1') : heading);
    if (field === 'date' || field === 'time') name = name.replace(/(?:utc|gmt)$/, '');
    return spellings.indexOf(name);
  });
  const best = Math.min(...ranks.filter((rank) => rank >= 0));
  return [...ranks.keys()].filter((at) => ranks[at] === best);
}

/** Gives each column a name of its own, ignoring case as SQL does. */
export function distinctNames(names: string[], reserved: string[] = []): string[] {
  const taken = new Set(reserved.map((name) => name.toLowerCase()));
  return names.map((name) => {
    let distinct = name;
    for (let number = 2; taken.has(distinct.toLowerCase()); number++) distinct = `${name} (${number})`;
    taken.add(distinct.toLowerCase());
    return distinct;
  });
}
