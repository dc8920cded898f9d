import type { z } from 'zod';
import { problemOf } from '../../shared/topology.ts';
import type { Parsed } from './ParsedField.tsx';

/** Without a `problem`, the schema's own message is shown. */
export function parseWith<Value>(schema: z.ZodType<Value>, value: unknown, problem?: string): Parsed<Value> {
  const result = schema.safeParse(value);
  return result.success ? { value: result.data } : { problem: problem ?? result.error.issues[0].message };
}

export function splitList(text: string): string[] {
  return [...new Set(text.split(/[\s,;]+/).filter(Boolean))];
}

export function wholeNumber(text: string): number {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
}

/** For the checks that throw a FieldError. */
export function parseChecked<Value>(check: () => Value): Parsed<Value> {
  const problem = problemOf(check);
  return problem ? { problem: problem.message } : { value: check() };
}
