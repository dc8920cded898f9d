import { UserError } from '../../../shared/errors.ts';
import { LOG_TYPES, type Server } from '../../../shared/site.ts';
import { scopeFromStored, splitList } from '../admin/storedValues.ts';
import type { Db } from '../database.ts';
import type { CrawlerRule, Rule, SiteRules } from '../siteRules.ts';
import { settingsFromColumns } from './settingColumns.ts';
import { UNKNOWN_DOMAIN, type Row } from './tables.ts';

type Select = (sql: string) => Row[];

/** The sites that have not been removed. */
export function listSiteIds(warehouse: Db): number[] {
  return warehouse.prepare<[], number>('SELECT SiteID FROM Site WHERE NOT IsRemoved ORDER BY SiteID').pluck().all();
}

export function loadSiteRules(warehouse: Db, siteId: number, { evenRemoved = false } = {}): SiteRules {
  const select: Select = (sql) => warehouse.prepare<[number], Row>(sql).all(siteId);
  return warehouse.transaction((): SiteRules => {
    const [site] = select('SELECT * FROM Site WHERE SiteID = ?');
    if (!site || (site.IsRemoved && !evenRemoved)) throw new UserError('This site no longer exists. Choose another.');
    return {
      id: siteId,
      name: String(site.SiteName),
      settings: settingsFromColumns(site),
      applications: select('SELECT * FROM SiteURL WHERE SiteID = ? AND NOT IsRemoved ORDER BY SiteURLID').map(
        (row) => ({
          id: Number(row.SiteURLID),
          name: String(row.Name),
          root: String(row.VirtualRoot),
          host: String(row.HostName),
          truncateTopDirectory: row.IsChopTopLevelDir === 1,
        }),
      ),
      servers: loadServers(select),
      queryParameters: select(
        `SELECT *, QueryStringKey IN (SELECT QueryStringKey FROM MVQStringName) AS IsMultiValued
         FROM URIQuery WHERE SiteID = ? ORDER BY QueryStringKey`,
      ).map((row) => ({
        name: String(row.QueryString),
        multiValued: row.IsMultiValued === 1,
        applicationIds: scopeFromStored(String(row.SiteURLIDs)),
      })),
      exclusions: select('SELECT * FROM Exclusion WHERE SiteID = ? ORDER BY Position').map((row) => ({
        id: Number(row.RuleID),
        category: row.Category as Rule['category'],
        name: String(row.Name),
        applicationIds: scopeFromStored(String(row.SiteURLIDs)),
      })),
      crawlers: loadCrawlers(warehouse, siteId),
    };
  })();
}

function loadServers(select: Select): Server[] {
  const bindings = select('SELECT * FROM ServerBinding WHERE SiteID = ? ORDER BY Position');
  const servers = select(
    'SELECT * FROM ServerGroup JOIN VirtualServer USING (ServerGroupID, SiteID) WHERE SiteID = ? ORDER BY ServerGroupID',
  );
  return servers.map((server) => ({
    id: Number(server.ServerGroupID),
    name: String(server.varList),
    machine: String(server.MachineName),
    logDirectory: String(server.LogFileDir),
    logType: LOG_TYPES[Number(server.LogFormatID)],
    logCodePage: String(server.LogFileCodePage),
    urlCodePage: String(server.URLEncodingCodePage),
    indexFiles: splitList(server.DirIndexes),
    localDomain: server.LocalDomain === UNKNOWN_DOMAIN ? '' : String(server.LocalDomain),
    bindings: bindings
      .filter((binding) => binding.VirtualServerID === server.VirtualServerID)
      .map((binding) => ({
        secure: binding.IsSecure === 1,
        address: String(binding.IPAddress),
        port: Number(binding.IPPort),
        host: String(binding.HostHeaderName),
      })),
  }));
}

/** Read as arrays, which is quicker for a list this long. */
export function loadCrawlers(warehouse: Db, siteId: number): CrawlerRule[] {
  return warehouse
    .prepare<[number], [number, string, string, string, string, number]>(
      'SELECT RuleID, Name, Kind, CrawlerString, Description, IsRestored FROM Crawler WHERE SiteID = ? ORDER BY Position',
    )
    .raw()
    .all(siteId)
    .map(([id, name, kind, pattern, description, restored]) => ({
      id,
      category: 'crawler',
      name,
      applicationIds: null,
      kind,
      pattern,
      description,
      restored: restored === 1,
    }));
}
