import type { CrawlerEntry } from '../../../shared/crawlers.ts';
import { LOG_TYPES, type ExcludeCategory, type Scope, type SiteConfig } from '../../../shared/site.ts';
import { scopeToStored } from '../admin/storedValues.ts';
import { settingsToColumns } from './settingColumns.ts';
import { forEachTable, UNKNOWN_DOMAIN, type Row, type TableRows } from './tables.ts';

/** Commerce Server's number for the GMT time zone. */
const GMT = 25;

/** What the configuration tables should hold. The current rows only lend their generated keys. */
export function desiredRows(sites: SiteConfig[], crawlers: CrawlerEntry[], current: TableRows): TableRows {
  const rows = forEachTable(() => []);
  const ruleKey = stableKeys(current.Rule, 'RuleID', ['SiteID', 'Category', 'Name'], rows.Rule);
  const queryKey = stableKeys(current.URIQuery, 'QueryStringKey', ['SiteID', 'QueryString'], rows.URIQuery);
  for (const site of sites) {
    rows.Site.push({
      SiteID: site.id,
      SiteName: site.name,
      ...settingsToColumns(site.settings),
      IsAdjustTimeStamps: 0,
      IsRemoved: 0,
    });
    addApplications(rows, site);
    addServers(rows, site);
    addQueryParameters(rows, site, queryKey);
    addRules(rows, site, crawlers, ruleKey);
  }
  return rows;
}

/** Gives a row its generated key, and adds it to the desired rows the first time it is seen. */
type KeyGenerator = (row: Row) => number;

/** A row keeps its key for as long as its identifying columns stay the same, ignoring case. */
function stableKeys(current: Row[], keyColumn: string, identifying: string[], desired: Row[]): KeyGenerator {
  const identityOf = (row: Row): string =>
    identifying.reduce((text, column) => `${text} ${row[column]}`, '').toLowerCase();
  const keys = new Map(current.map((row) => [identityOf(row), Number(row[keyColumn])]));
  const seen = new Set<number>();
  let lastKey = current.reduce((highest, row) => Math.max(highest, Number(row[keyColumn])), 0);
  return (row) => {
    const identity = identityOf(row);
    const key = keys.get(identity) ?? ++lastKey;
    if (!seen.has(key)) {
      seen.add(key);
      keys.set(identity, key);
      desired.push(Object.assign(row, { [keyColumn]: key }));
    }
    return key;
  };
}

function covers(scope: Scope, applicationId: number): boolean {
  return scope?.includes(applicationId) ?? true;
}

function addApplications(rows: TableRows, site: SiteConfig): void {
  for (const { id, name, root, host, truncateTopDirectory } of site.applications) {
    const excluded = (category: ExcludeCategory): string[] =>
      site.exclusions
        .filter((exclusion) => exclusion.category === category && covers(exclusion.applicationIds, id))
        .map((exclusion) => exclusion.name);
    const url = `http://${host}${root}`;
    rows.SiteURL.push({
      SiteURLID: id,
      SiteID: site.id,
      Name: name,
      VirtualRoot: root,
      HostName: host,
      URL: url,
      URLExt: url,
      IsChopTopLevelDir: Number(truncateTopDirectory),
      ExcludeCriteria: [...excluded('fileExpression'), ...excluded('fileType')].join('*'),
      ExcludeHosts: excluded('host').join(','),
      IsRemoved: 0,
    });
  }
}

function addServers(rows: TableRows, site: SiteConfig): void {
  for (const server of site.servers) {
    const { id, name, machine } = server;
    rows.ServerGroup.push({
      ServerGroupID: id,
      SiteID: site.id,
      ServerGroupName: machine ? `LDS For ${machine}/${name}` : `LDS For ${name}`,
      varList: name,
      LogFileDir: server.logDirectory,
      LogFormatID: LOG_TYPES.indexOf(server.logType),
      TimeZone: GMT,
      LogFileCodePage: server.logCodePage,
      URLEncodingCodePage: server.urlCodePage,
    });
    rows.VirtualServer.push({
      VirtualServerID: id,
      ServerGroupID: id,
      SiteID: site.id,
      VserverName: machine ? `${name} on ${machine}` : name,
      VserverType: 1,
      MachineName: machine,
      DirIndexes: server.indexFiles.join(','),
      LocalDomain: server.localDomain || UNKNOWN_DOMAIN,
    });
    for (const [position, { host, address, port, secure }] of server.bindings.entries()) {
      rows.ServerBinding.push({
        VirtualServerID: id,
        Position: position,
        SiteID: site.id,
        HostHeaderName: host,
        IPAddress: address,
        IPPort: port,
        IsSecure: Number(secure),
      });
    }
  }
}

function addQueryParameters(rows: TableRows, site: SiteConfig, queryKey: KeyGenerator): void {
  for (const { name, multiValued, applicationIds } of site.queryParameters) {
    const QueryStringKey = queryKey({ SiteID: site.id, QueryString: name, SiteURLIDs: scopeToStored(applicationIds) });
    rows[multiValued ? 'MVQStringName' : 'SVQStringName'].push({ QueryStringKey, SiteID: site.id, QStringName: name });
    if (multiValued) continue;
    for (const SiteURLID of applicationIds ?? site.applications.map(({ id }) => id)) {
      rows.LinkSVQStringName.push({ QueryStringKey, SiteURLID, LinkSVQStringName: name });
    }
  }
}

function addRules(rows: TableRows, site: SiteConfig, crawlers: CrawlerEntry[], ruleKey: KeyGenerator): void {
  const restored = new Set(site.restoredCrawlers.map((name) => name.toLowerCase()));
  // Default crawlers go first, so that a rule shared with an added crawler has the list's spelling.
  crawlers.forEach(({ name, kind, pattern, description }, position) => {
    rows.Crawler.push({
      SiteID: site.id,
      Position: position,
      RuleID: ruleKey({ SiteID: site.id, Category: 'crawler', Name: name }),
      Name: name,
      Kind: kind,
      CrawlerString: pattern,
      Description: description,
      IsRestored: Number(restored.has(name.toLowerCase())),
    });
  });
  site.exclusions.forEach(({ category, name, applicationIds }, position) => {
    rows.Exclusion.push({
      RuleID: ruleKey({ SiteID: site.id, Category: category, Name: name }),
      SiteID: site.id,
      Position: position,
      Category: category,
      Name: name,
      SiteURLIDs: scopeToStored(applicationIds),
    });
  });
}
