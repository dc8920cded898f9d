import { z } from 'zod';
import type { Scope } from '../../../shared/site.ts';

export type StoredValue = string | number;

/** A switch is stored as 0 or 1, a choice as its position from 0, and a list with commas. */
export function toStored(schema: z.core.$ZodType, value: unknown): StoredValue {
  if (schema instanceof z.ZodEnum) return schema.options.indexOf(value as string);
  if (Array.isArray(value)) return value.join(',');
  return typeof value === 'string' ? value : Number(value);
}

export function fromStored(schema: z.core.$ZodType, stored: StoredValue): unknown {
  if (schema instanceof z.ZodEnum) return schema.options[Number(stored)];
  if (schema instanceof z.ZodArray) return splitList(stored).map((item) => fromStored(schema.element, item));
  if (schema instanceof z.ZodBoolean) return Number(stored) !== 0;
  return schema instanceof z.ZodNumber ? Number(stored) : String(stored);
}

export function splitList(stored: StoredValue): string[] {
  return String(stored).split(',').filter(Boolean);
}

const ALL_APPLICATIONS = '*';

export function scopeToStored(scope: Scope): string {
  return scope?.join(',') ?? ALL_APPLICATIONS;
}

export function scopeFromStored(stored: string): Scope {
  return stored === ALL_APPLICATIONS ? null : splitList(stored).map(Number);
}
