import type { z } from 'zod';
import { UserError } from './errors.ts';

/** The value as the schema reads it, or an error that names the first wrong place. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown): z.infer<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  throw new UserError(path.length > 0 ? `${path.join('.')}: ${message}` : message);
}
