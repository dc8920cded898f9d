/** The tables that synchronization fills. Lists are joined with commas, and a scope of "*" is every application. */
export const CONFIGURATION_SCHEMA = `
CREATE TABLE Site (
  SiteID INTEGER PRIMARY KEY,
  SiteName TEXT NOT NULL,
  TimeZone TEXT NOT NULL,
  -- Minutes.
  VisitTimeOut INTEGER NOT NULL,
  WeekStartDay INTEGER NOT NULL,
  EndImportAction INTEGER NOT NULL,
  IsAdjustTimeStamps INTEGER NOT NULL,
  IsExcludeSpiders INTEGER NOT NULL,
  IsSeparateUriAndQueryString INTEGER NOT NULL,
  IsUseCookiesForInferences INTEGER NOT NULL,
  IsUseUsernameForInferences INTEGER NOT NULL,
  IsUseUPMCookiesForInferences INTEGER NOT NULL,
  CookieIdentifiers TEXT NOT NULL,
  OverlapAction INTEGER NOT NULL,
  OverlapMins INTEGER NOT NULL,
  RetryCount INTEGER NOT NULL,
  RetryExhaustAction INTEGER NOT NULL,
  GoodStatusCodes TEXT NOT NULL,
  GoodMethods TEXT NOT NULL,
  TicketCookies TEXT NOT NULL,
  TicketEncoding INTEGER NOT NULL,
  IsTrustQueryTickets INTEGER NOT NULL,
  IsExternalReferrerStartsVisit INTEGER NOT NULL,
  ClientAddressField TEXT NOT NULL,
  ClientAddressPick INTEGER NOT NULL,
  MaskedParameters TEXT NOT NULL,
  SiteDomains TEXT NOT NULL,
  LogFormat TEXT NOT NULL,
  DirIndexes TEXT NOT NULL,
  -- The row of a removed site or application stays, so that imported data keeps its names.
  IsRemoved INTEGER NOT NULL
);

-- Applications.
CREATE TABLE SiteURL (
  SiteURLID INTEGER PRIMARY KEY,
  SiteID INTEGER NOT NULL,
  Name TEXT NOT NULL,
  VirtualRoot TEXT NOT NULL,
  HostName TEXT NOT NULL,
  URL TEXT NOT NULL,
  URLExt TEXT NOT NULL,
  IsChopTopLevelDir INTEGER NOT NULL,
  -- For reading only: imports use the Exclusion table.
  ExcludeCriteria TEXT NOT NULL,
  ExcludeHosts TEXT NOT NULL,
  IsRemoved INTEGER NOT NULL
);

CREATE TABLE ServerGroup (
  ServerGroupID INTEGER PRIMARY KEY,
  SiteID INTEGER NOT NULL,
  ServerGroupName TEXT NOT NULL,
  varList TEXT NOT NULL,
  LogFileDir TEXT NOT NULL,
  LogFormatID INTEGER NOT NULL,
  TimeZone INTEGER NOT NULL,
  LogFileCodePage TEXT NOT NULL,
  URLEncodingCodePage TEXT NOT NULL
);

CREATE TABLE VirtualServer (
  VirtualServerID INTEGER PRIMARY KEY,
  ServerGroupID INTEGER NOT NULL,
  SiteID INTEGER NOT NULL,
  VserverName TEXT NOT NULL,
  VserverType INTEGER NOT NULL,
  MachineName TEXT NOT NULL,
  -- Empty to use the site's.
  DirIndexes TEXT NOT NULL,
  LocalDomain TEXT NOT NULL
);

CREATE TABLE ServerBinding (
  VirtualServerID INTEGER NOT NULL,
  Position INTEGER NOT NULL,
  SiteID INTEGER NOT NULL,
  HostHeaderName TEXT NOT NULL,
  IPAddress TEXT NOT NULL,
  IPPort INTEGER NOT NULL,
  IsSecure INTEGER NOT NULL,
  PRIMARY KEY (VirtualServerID, Position)
) WITHOUT ROWID;

-- Named query parameters, each of which is also in SVQStringName (one value) or MVQStringName (several).
CREATE TABLE URIQuery (
  QueryStringKey INTEGER PRIMARY KEY,
  SiteID INTEGER NOT NULL,
  QueryString TEXT NOT NULL,
  SiteURLIDs TEXT NOT NULL
);

CREATE TABLE SVQStringName (
  QueryStringKey INTEGER PRIMARY KEY,
  SiteID INTEGER NOT NULL,
  QStringName TEXT NOT NULL
);

CREATE TABLE LinkSVQStringName (
  QueryStringKey INTEGER NOT NULL,
  SiteURLID INTEGER NOT NULL,
  LinkSVQStringName TEXT NOT NULL,
  PRIMARY KEY (QueryStringKey, SiteURLID)
) WITHOUT ROWID;

CREATE TABLE MVQStringName (
  QueryStringKey INTEGER PRIMARY KEY,
  SiteID INTEGER NOT NULL,
  QStringName TEXT NOT NULL
);

-- Every exclusion and default crawler that ever existed, because hit counts refer to them.
CREATE TABLE Rule (
  RuleID INTEGER PRIMARY KEY,
  SiteID INTEGER NOT NULL,
  Category TEXT NOT NULL,
  Name TEXT NOT NULL
);

CREATE TABLE Exclusion (
  RuleID INTEGER PRIMARY KEY,
  SiteID INTEGER NOT NULL,
  Position INTEGER NOT NULL,
  Category TEXT NOT NULL,
  Name TEXT NOT NULL,
  SiteURLIDs TEXT NOT NULL
);

-- Crawler.ini, once for each site.
CREATE TABLE Crawler (
  SiteID INTEGER NOT NULL,
  Position INTEGER NOT NULL,
  RuleID INTEGER NOT NULL,
  Name TEXT NOT NULL,
  Kind TEXT NOT NULL,
  CrawlerString TEXT NOT NULL,
  Description TEXT NOT NULL,
  IsRestored INTEGER NOT NULL,
  PRIMARY KEY (SiteID, Position)
) WITHOUT ROWID;

-- One row: a digest of what was last synchronized.
CREATE TABLE SyncState (Fingerprint TEXT NOT NULL);
INSERT INTO SyncState VALUES ('');`;
