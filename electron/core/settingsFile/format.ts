import { z } from 'zod';
import { settingsSchema } from '../../../shared/settings.ts';
import {
  applicationSchema,
  exclusionSchema,
  queryParameterSchema,
  serverSchema,
  type Scope,
  type SiteConfig,
} from '../../../shared/site.ts';
import { formatBinding } from '../../../shared/topology.ts';

const MAX_ITEMS = 10_000;

const scope = {
  applications: z.union([z.literal('all'), z.array(z.string()).min(1, 'Name at least one application.')], {
    error: 'Write "all", or a list of application names such as ["Shop"].',
  }),
};

const schema = z.strictObject({
  /** One that is left out takes its default. */
  settings: settingsSchema.partial(),
  applications: z
    .array(applicationSchema.omit({ id: true }))
    .min(1, 'A site needs at least one application.')
    .max(MAX_ITEMS),
  servers: z.array(serverSchema.omit({ id: true }).extend({ bindings: z.array(z.string()) })).max(MAX_ITEMS),
  exclusions: z.array(exclusionSchema.omit({ applicationIds: true }).extend(scope)).max(MAX_ITEMS),
  queryParameters: z.array(queryParameterSchema.omit({ applicationIds: true }).extend(scope)).max(MAX_ITEMS),
  restoredCrawlers: z.array(z.string()).max(MAX_ITEMS),
});
export type SettingsFile = z.infer<typeof schema>;
export type NamedScope = z.infer<typeof scope.applications>;

export const SETTINGS_FORMAT = { id: 'winnow-site-settings', version: 1, noun: 'settings file', schema };

function withoutId<Item extends { id: number }>(item: Item): Omit<Item, 'id'> {
  const { id: _, ...rest } = item;
  return rest;
}

/** Without IDs or the site's name, which mean nothing elsewhere. */
export function toSettingsFile(site: SiteConfig): SettingsFile {
  const named = (ids: Scope): NamedScope =>
    ids ? site.applications.filter(({ id }) => ids.includes(id)).map(({ name }) => name) : 'all';
  return {
    settings: site.settings,
    applications: site.applications.map(withoutId),
    servers: site.servers.map((server) => ({ ...withoutId(server), bindings: server.bindings.map(formatBinding) })),
    exclusions: site.exclusions.map(({ applicationIds, ...rule }) => ({
      ...rule,
      applications: named(applicationIds),
    })),
    queryParameters: site.queryParameters.map(({ applicationIds, ...rule }) => ({
      ...rule,
      applications: named(applicationIds),
    })),
    restoredCrawlers: site.restoredCrawlers,
  };
}
