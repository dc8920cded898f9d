import { z } from 'zod';
import { settingsSchema, type Settings } from './settings.ts';

export const idSchema = z.int().positive();
const nameSchema = z.string().trim().min(1, 'Type a name.').max(128);

/** The applications that something applies to; null is all of them, those added later too. */
const scopeSchema = z.array(idSchema).nullable();
export type Scope = z.infer<typeof scopeSchema>;

export const EXCLUDE_CATEGORIES = ['host', 'fileType', 'fileExpression', 'query', 'crawler'] as const;
export type ExcludeCategory = (typeof EXCLUDE_CATEGORIES)[number];

export const exclusionSchema = z.strictObject({
  category: z.enum(EXCLUDE_CATEGORIES),
  name: z.string(),
  applicationIds: scopeSchema,
});
export type Exclusion = z.infer<typeof exclusionSchema>;

export const applicationSchema = z.strictObject({
  /** Absent until the application has been saved. */
  id: idSchema.optional(),
  name: nameSchema,
  root: z.string().max(1024),
  /** Empty for any host. */
  host: z.string().max(255),
  truncateTopDirectory: z.boolean(),
});
export type Application = Required<z.infer<typeof applicationSchema>>;

export const bindingSchema = z.strictObject({
  secure: z.boolean(),
  /** Empty for any address. */
  address: z.string().max(64),
  port: z.int().min(1).max(65535),
  /** Empty for any host. */
  host: z.string().max(255),
});
export type Binding = z.infer<typeof bindingSchema>;

export const LOG_TYPES = ['auto', 'w3c', 'ncsa', 'iis', 'json'] as const;

export const serverSchema = z.strictObject({
  /** Absent until the server has been saved. */
  id: idSchema.optional(),
  name: nameSchema,
  machine: z.string().max(255),
  logDirectory: z.string().max(4096),
  logType: z.enum(LOG_TYPES),
  /** Labels that TextDecoder knows, such as utf-8 or windows-1252. */
  logCodePage: z.string().max(64),
  urlCodePage: z.string().max(64),
  bindings: z.array(bindingSchema),
  /** Empty to use the site's. */
  indexFiles: settingsSchema.shape.indexFiles,
  localDomain: z.string().max(255),
});
export type Server = Required<z.infer<typeof serverSchema>>;

export const queryParameterSchema = z.strictObject({
  name: nameSchema,
  multiValued: z.boolean(),
  applicationIds: scopeSchema,
});
export type QueryParameter = z.infer<typeof queryParameterSchema>;

export interface Site {
  id: number;
  name: string;
}

/** Everything that an admin sets for one site. */
export interface SiteConfig extends Site {
  settings: Settings;
  applications: Application[];
  servers: Server[];
  exclusions: Exclusion[];
  queryParameters: QueryParameter[];
  /** Names of the default list's crawlers that are imported after all. */
  restoredCrawlers: string[];
}

export const newSiteSchema = z.strictObject({
  name: nameSchema,
  timeZone: settingsSchema.shape.timeZone,
  classicFileTypes: z.boolean(),
});
export type NewSite = z.infer<typeof newSiteSchema>;

/** Each list that is given replaces the saved one; settings are replaced key by key. */
export const sitePatchSchema = z
  .strictObject({
    name: nameSchema,
    settings: settingsSchema.partial(),
    applications: z.array(applicationSchema).min(1, 'A site needs at least one application.'),
    servers: z.array(serverSchema),
    exclusions: z.array(exclusionSchema),
    queryParameters: z.array(queryParameterSchema),
    restoredCrawlers: z.array(z.string()),
  })
  .partial();
export type SitePatch = z.infer<typeof sitePatchSchema>;
