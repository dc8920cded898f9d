import { z } from 'zod';
import { idSchema } from '../site.ts';

/**
 * Where a request runs. The main process answers "main" itself, and has a process for each of the others:
 * "desk" for quick reads and settings, "query" for slow reads, "task" for the one writer of the warehouse.
 * "sql" and "parquet" only read it, and are cancelled by ending their process. "backup" is not open to the page.
 */
export type Lane = 'main' | 'desk' | 'query' | 'task' | 'sql' | 'parquet' | 'backup';

export interface Channel<Input extends z.ZodType, Output> {
  lane: Lane;
  input: Input;
  /** Never set; it carries the type. */
  output?: Output;
}

export function returning<Output>(): <Input extends z.ZodType>(lane: Lane, input: Input) => Channel<Input, Output> {
  return (lane, input) => ({ lane, input });
}

export type Channels = Record<string, Channel<z.ZodType, unknown>>;
export type InputOf<C extends Channel<z.ZodType, unknown>> = z.infer<C['input']>;
export type OutputOf<C> = C extends Channel<z.ZodType, infer Output> ? Output : never;

export const nothing = z.strictObject({});
export const ofSite = z.strictObject({ siteId: idSchema });
export const ofFile = z.strictObject({ file: z.string().min(1, 'Give the name of a file.') });
