import { Argument, type Command } from 'commander';
import { z } from 'zod';
import { UserError } from '../../../shared/errors.ts';
import { settingsSchema, type Settings } from '../../../shared/settings.ts';
import { sameName } from '../../../shared/topology.ts';
import { UsageError } from '../exitStatus.ts';
import type { Session } from '../session.ts';

type Key = keyof Settings;

const KEYS = Object.keys(settingsSchema.shape) as Key[];

/** Text that does not fit is passed on as it is, for the schema to refuse. */
function fromText(schema: z.core.$ZodType, typed: string): unknown {
  const text = typed.trim();
  if (schema instanceof z.ZodArray) {
    const items = text.split(',').filter((item) => item.trim() !== '');
    return items.map((item) => fromText(schema.element, item));
  }
  if (schema instanceof z.ZodBoolean) return z.stringbool().safeParse(text).data ?? text;
  if (schema instanceof z.ZodEnum) return schema.options.find((option) => sameName(String(option), text)) ?? text;
  return schema instanceof z.ZodNumber && /^-?\d+$/.test(text) ? Number(text) : text;
}

/** Undefined where the schema's own message says it better. */
function expectation(schema: z.core.$ZodType): string | undefined {
  if (schema instanceof z.ZodBoolean) return 'Use true or false.';
  if (schema instanceof z.ZodEnum) return `Use one of ${schema.options.join(', ')}.`;
  if (schema instanceof z.ZodNumber) return `Use a whole number from ${schema.minValue} to ${schema.maxValue}.`;
  return undefined;
}

function parseSetting(key: Key, text: string): Partial<Settings> {
  const schema = settingsSchema.shape[key];
  const value = fromText(schema, text);
  const issue = schema.safeParse(value).error?.issues[0];
  if (!issue) return { [key]: value };
  if (Array.isArray(value) && value.length === 0) throw new UserError(`${key} needs at least one value.`);
  const advice = expectation(schema instanceof z.ZodArray ? schema.element : schema) ?? issue.message;
  throw new UserError(`${key} cannot be "${text}". ${advice}`);
}

export function addSetCommand(program: Command, session: Session): void {
  program
    .command('set')
    .description("change one of a site's settings, or list them all")
    .addArgument(new Argument('[key]', 'the setting').choices(KEYS))
    .argument('[value]', 'lists are comma-separated; "" is an empty one')
    .action(async (key?: Key, value?: string) => {
      if (key && value === undefined) throw new UsageError(`Give a value for ${key}. "winnow set" lists the settings.`);
      const changes = key && value !== undefined && parseSetting(key, value);
      const { settings } = await (changes ? session.editSite(() => ({ settings: changes })) : session.site());
      const shown = key ? [key] : KEYS;
      await session.report(
        Object.fromEntries(shown.map((each) => [each, settings[each]])),
        ...shown.map((each) => `${each} = ${String(settings[each])}`),
      );
    });
}
