import { printable } from '../classify/decoding.ts';
import { canonicalUserId } from '../users/tickets.ts';
import { foldName } from './headings.ts';

/** Why a row is left out. It is no Error, because a stack trace for each of a million rows is slow. */
export class Fault {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

const MAX_ID = 256;
const NO_VALUE = /^(?:|null|\\n|#?n\/a|na|nan|none|-)$/i;
/** What shops write in place of a guest's ID. */
const NO_USER = /^(?:guest|anonymous|0|0{8}(?:-0{4}){3}-0{12})$/;
const TOTALS_LABEL =
  /^(?:grand|sub)?(?:totals?|totale|totaal|totalt|totalgeneral|sum|summe|summa|suma|somme|gesamt(?:ergebnis|summe)?|ergebnis|razem|итого|合計|合计)$/;

export function quote(value: string): string {
  return `"${printable(value.length > 60 ? `${value.slice(0, 60)}…` : value)}"`;
}

export function isBlank(cell: string): boolean {
  return NO_VALUE.test(cell);
}

export function isTotalsLabel(cell: string): boolean {
  return cell.length < 20 && !/\d/.test(cell) && TOTALS_LABEL.test(foldName(cell));
}

/** Takes off what keeps Excel from reading text as a number: ="007". */
export function unwrap(cell: string): string {
  return cell.startsWith('="') && cell.endsWith('"') ? cell.slice(2, -1) : cell;
}

export function readId(label: string, cell: string): string | null | Fault {
  const id = unwrap(cell);
  if (isBlank(id)) return null;
  if (id.length > MAX_ID) return new Fault(`${label} is longer than ${MAX_ID} characters.`);
  if (/^\d(?:[.,]\d+)?E\+\d+$|^\d[.,]\d+E\d+$/i.test(id)) {
    return new Fault(`${label} ${quote(id)} lost its digits in a spreadsheet. Export that column again, as text.`);
  }
  if (/^#(?:[A-Z/0]+[!?]|#+)$/.test(id)) return new Fault(`${label} ${quote(id)} is a spreadsheet's error, not an ID.`);
  // Whole numbers are often written as 42.0.
  return printable(id.replace(/^(\d+)[.,]00?$/, '$1'));
}

/** Null for a guest. */
export function readUserId(cell: string): string | null | Fault {
  const id = readId('RegisteredUserID', cell);
  if (typeof id !== 'string') return id;
  const canonical = canonicalUserId(id);
  return canonical === '' || NO_USER.test(canonical) ? null : canonical;
}
