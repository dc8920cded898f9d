import { UserError } from './errors.ts';
import { sameName } from './topology.ts';

/** A whole number as English spells it. Intl would add a tenth to the time of a short command. */
export function withCommas(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(amount: number, noun: string): string {
  return `${withCommas(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function listNames(items: { name: string }[]): string {
  return items.map(({ name }) => `"${name}"`).join(', ');
}

export function findByName<Item extends { name: string }>(kind: string, items: Item[], name: string): Item {
  const found = items.find((item) => sameName(item.name, name.trim()));
  if (found) return found;
  const choices = items.length > 0 ? `Choose from ${listNames(items)}.` : 'Add it first.';
  throw new UserError(`There is no ${kind} named "${name}". ${choices}`);
}
