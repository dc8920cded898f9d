import { z } from 'zod';
import { encodingOf } from './codePages.ts';
import { count, withCommas } from './names.ts';

export const CSV_KINDS = {
  orders: { title: 'Transaction data import', noun: 'order', channel: 'commerce.importOrders' },
  profiles: { title: 'Profile data import', noun: 'profile', channel: 'commerce.importProfiles' },
} as const;
export type CsvKind = keyof typeof CSV_KINDS;

export const FIELDS = {
  orderId: { label: 'OrderID', option: '--order-column' },
  userId: { label: 'RegisteredUserID', option: '--user-column' },
  date: { label: 'Date', option: '--date-column' },
  time: { label: 'Time of day', option: '--time-column' },
  total: { label: 'Total', option: '--total-column' },
  currency: { label: 'Currency', option: '--currency-column' },
} as const;
export type Field = keyof typeof FIELDS;

/** "expected" must have a column unless the admin says that there is none. */
export const FIELDS_OF: Record<CsvKind, [Field, 'required' | 'expected' | 'optional'][]> = {
  orders: [
    ['orderId', 'required'],
    ['userId', 'expected'],
    ['date', 'required'],
    ['time', 'optional'],
    ['total', 'required'],
    ['currency', 'optional'],
  ],
  profiles: [['userId', 'required']],
};

export const DATE_ORDERS = { dmy: 'Day first', mdy: 'Month first', ymd: 'Year first' };
export type DateOrder = keyof typeof DATE_ORDERS;
export const DECIMAL_MARKS = { point: 'Point (1,234.56)', comma: 'Comma (1.234,56)' };
export type DecimalMark = keyof typeof DECIMAL_MARKS;

function keyOf<Key extends string>(options: Record<Key, unknown>): z.ZodEnum<Record<Key, Key>> {
  return z.enum(Object.keys(options)) as z.ZodEnum<Record<Key, Key>>;
}

export const profileChoicesSchema = z.strictObject({
  /** The heading of each field's column, or "" for none. A field that is left out is matched by name. */
  columns: z.partialRecord(keyOf(FIELDS), z.string()).optional(),
  codePage: z.string().refine(encodingOf, 'Give a code page such as 1252, 932 or utf-8.').optional(),
});

export const orderChoicesSchema = profileChoicesSchema.extend({
  dateOrder: keyOf(DATE_ORDERS).optional(),
  decimalMark: keyOf(DECIMAL_MARKS).optional(),
  /** For orders that name none. */
  currency: z
    .string()
    .regex(/^[a-z]{3}$/i, 'Give a three-letter currency code, such as EUR.')
    .optional(),
});
export type CsvChoices = z.infer<typeof orderChoicesSchema>;

export const csvPathSchema = z.string().min(1, 'Give the name of a CSV file.');
const source = { site: z.string().min(1), path: csvPathSchema };
export const ordersTaskSchema = z.strictObject({
  task: z.literal('importOrders'),
  ...source,
  ...orderChoicesSchema.shape,
});
export const profilesTaskSchema = z.strictObject({
  task: z.literal('importProfiles'),
  ...source,
  ...profileChoicesSchema.shape,
});
export type CsvTask = z.infer<typeof ordersTaskSchema> | z.infer<typeof profilesTaskSchema>;

export function csvTaskOf(kind: CsvKind, site: string, path: string, choices: CsvChoices): CsvTask {
  return { task: kind === 'orders' ? 'importOrders' : 'importProfiles', site, path, ...choices };
}

export function summarizeCsvTask({ site, path }: CsvTask): string {
  return `${site} · ${path}`;
}

/** Something that the file leaves open. Nothing is imported until it is answered. */
export interface Question {
  about: Field | 'dateOrder' | 'decimalMark' | 'codePage';
  text: string;
}

export interface BadRow {
  line: number;
  reason: string;
}

export interface CsvPreview {
  headings: string[];
  columns: Partial<Record<Field, string>>;
  questions: Question[];
  /** The first rows as they would be stored; none while a column or the code page is in question. */
  titles: string[];
  rows: (BadRow | { line: number; cells: (string | null)[] })[];
  notes: string[];
}

export interface CsvResult {
  added: number;
  updated: number;
  badRowCount: number;
  /** The first thousand. */
  badRows: BadRow[];
  columns: CsvPreview['columns'];
  notes: string[];
}

export function describeBadRow({ line, reason }: BadRow): string {
  return `Line ${line}: ${reason}`;
}

export function describeCsvResult(kind: CsvKind, { added, updated, badRowCount }: CsvResult): string {
  const bad = badRowCount > 0 ? ` Left out ${count(badRowCount, 'bad row')}.` : '';
  return `Added ${count(added, CSV_KINDS[kind].noun)} and updated ${withCommas(updated)}.${bad}`;
}
