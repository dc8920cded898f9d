import type { z } from 'zod';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../../shared/settings.ts';
import {
  applicationSchema,
  EXCLUDE_CATEGORIES,
  serverSchema,
  type Application,
  type ExcludeCategory,
  type QueryParameter,
  type Server,
  type SiteConfig,
} from '../../../shared/site.ts';
import { formatBinding, parseBinding } from '../../../shared/topology.ts';
import { fromStored, scopeFromStored, scopeToStored, splitList, toStored } from './storedValues.ts';

export type ResourceType = 'site' | 'application' | 'server' | 'exclusion' | 'queryParameter';

export interface Resource {
  type: ResourceType;
  /** The position in the list, for exclusions and query parameters. */
  id: number;
  properties: Record<string, string>;
}

// The names are Commerce Server's where it had the property, misspellings included.
const SETTING_PROPERTIES: Record<keyof Settings, string> = {
  excludeCrawlers: 'ExcludeCrawlers',
  visitTimeoutMinutes: 'IdleTmeBeforeVisitEnds',
  useTicketCookies: 'UseUPMCookiesForInferences',
  useCustomCookies: 'UseCookiesForInferences',
  customCookies: 's_InfNames',
  useUserNames: 'MultipleUsersUseTheSameName',
  whenImportIsComplete: 'WhenImportIsComplete',
  overlapAction: 'IfOverlapDetected',
  overlapMinutes: 'MinutesRecordsOverlap',
  queryWithPage: 'i_QSSaveWithUri',
  retryCount: 'RetryCount',
  retryExhaustAction: 'RetryExhaustAction',
  timeZone: 'TimeZone',
  weekStartDay: 'g_nStartDayOfWeek',
  goodStatusCodes: 's_GoodStatusCodes',
  goodMethods: 's_GoodMethods',
  ticketCookies: 's_TicketCookies',
  ticketEncoding: 'TicketEncoding',
  trustQueryTickets: 'TrustQueryTickets',
  externalReferrerStartsVisit: 'ExternalReferrerStartsVisit',
  clientAddressField: 's_ClientAddressField',
  clientAddressPick: 'ClientAddressPick',
  maskedParameters: 's_MaskedParameters',
  siteDomains: 's_SiteDomains',
  logFormat: 's_LogFormat',
  indexFiles: 's_DirectoryIndexFiles',
};

const APPLICATION_PROPERTIES: Record<Exclude<keyof Application, 'id'>, string> = {
  name: 's_ApplicationName',
  root: 's_VirtualRootName',
  host: 's_NonSecureHostname',
  truncateTopDirectory: 'TruncateTopDir',
};

const SERVER_PROPERTIES: Record<Exclude<keyof Server, 'id' | 'bindings'>, string> = {
  name: 's_WebServerName',
  machine: 's_WebServerMachine',
  logDirectory: 's_LogFileDirectory',
  logType: 's_LogType',
  logCodePage: 's_LogFileCodePage',
  urlCodePage: 's_URLEncodingCodePage',
  indexFiles: 's_DirectoryIndexFiles',
  localDomain: 'LocalDomainDnsServer',
};

const EXCLUSION_PROPERTIES: Record<ExcludeCategory, string> = {
  host: 's_ExHosts',
  fileType: 's_ExFileTypes',
  fileExpression: 's_ExFileExpressions',
  query: 's_ExQueryExpressions',
  crawler: 's_ExCrawlers',
};

type Properties = Resource['properties'];

function write(schema: z.ZodObject, names: Record<string, string>, values: Record<string, unknown>): Properties {
  return Object.fromEntries(
    Object.entries(names).map(([key, name]) => [name, String(toStored(schema.shape[key], values[key]))]),
  );
}

function read<Values>(schema: z.ZodObject, names: Record<keyof Values, string>, properties: Properties): Values {
  const stored = Object.entries<string>(names).filter(([, name]) => name in properties);
  return Object.fromEntries(
    stored.map(([key, name]) => [key, fromStored(schema.shape[key], properties[name])]),
  ) as Values;
}

export function toResources(site: SiteConfig): Resource[] {
  return [
    {
      type: 'site',
      id: site.id,
      properties: {
        ...write(settingsSchema, SETTING_PROPERTIES, site.settings),
        s_RestoredCrawlers: JSON.stringify(site.restoredCrawlers),
      },
    },
    ...site.applications.map((application): Resource => ({
      type: 'application',
      id: application.id,
      properties: write(applicationSchema, APPLICATION_PROPERTIES, application),
    })),
    ...site.servers.map((server): Resource => ({
      type: 'server',
      id: server.id,
      properties: {
        ...write(serverSchema, SERVER_PROPERTIES, server),
        s_ServerBindings: server.bindings.map(formatBinding).join(','),
      },
    })),
    ...site.exclusions.map(({ category, name, applicationIds }, id): Resource => ({
      type: 'exclusion',
      id,
      properties: { [EXCLUSION_PROPERTIES[category]]: name, s_ExApplicationList: scopeToStored(applicationIds) },
    })),
    ...site.queryParameters.map(({ name, multiValued, applicationIds }, id): Resource => ({
      type: 'queryParameter',
      id,
      properties: {
        s_QSName: name,
        i_QSMultiValued: multiValued ? '1' : '0',
        s_OSApplicationList: scopeToStored(applicationIds),
      },
    })),
  ];
}

export function fromResources(resources: Resource[]): Omit<SiteConfig, 'id' | 'name'> {
  const ofType = (type: ResourceType): Resource[] => resources.filter((resource) => resource.type === type);
  const site = ofType('site')[0]?.properties ?? {};
  return {
    settings: { ...DEFAULT_SETTINGS, ...read<Settings>(settingsSchema, SETTING_PROPERTIES, site) },
    applications: ofType('application').map(({ id, properties }) => ({
      id,
      ...read<Omit<Application, 'id'>>(applicationSchema, APPLICATION_PROPERTIES, properties),
    })),
    servers: ofType('server').map(({ id, properties }) => ({
      id,
      ...read<Omit<Server, 'id' | 'bindings'>>(serverSchema, SERVER_PROPERTIES, properties),
      bindings: splitList(properties.s_ServerBindings).map(parseBinding),
    })),
    exclusions: ofType('exclusion').flatMap(({ properties }) =>
      EXCLUDE_CATEGORIES.filter((category) => EXCLUSION_PROPERTIES[category] in properties).map((category) => ({
        category,
        name: properties[EXCLUSION_PROPERTIES[category]],
        applicationIds: scopeFromStored(properties.s_ExApplicationList),
      })),
    ),
    queryParameters: ofType('queryParameter').map(({ properties }): QueryParameter => ({
      name: properties.s_QSName,
      multiValued: properties.i_QSMultiValued === '1',
      applicationIds: scopeFromStored(properties.s_OSApplicationList),
    })),
    restoredCrawlers: JSON.parse(site.s_RestoredCrawlers ?? '[]') as string[],
  };
}
