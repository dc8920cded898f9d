export type Row = Record<string, string | number>;

interface TableSpec {
  key: string[];
  /** What becomes of a row that the configuration no longer has. */
  whenGone: 'delete' | 'flag' | 'keep';
}

export const TABLES = {
  Site: { key: ['SiteID'], whenGone: 'flag' },
  SiteURL: { key: ['SiteURLID'], whenGone: 'flag' },
  ServerGroup: { key: ['ServerGroupID'], whenGone: 'delete' },
  VirtualServer: { key: ['VirtualServerID'], whenGone: 'delete' },
  ServerBinding: { key: ['VirtualServerID', 'Position'], whenGone: 'delete' },
  URIQuery: { key: ['QueryStringKey'], whenGone: 'delete' },
  SVQStringName: { key: ['QueryStringKey'], whenGone: 'delete' },
  LinkSVQStringName: { key: ['QueryStringKey', 'SiteURLID'], whenGone: 'delete' },
  MVQStringName: { key: ['QueryStringKey'], whenGone: 'delete' },
  Rule: { key: ['RuleID'], whenGone: 'keep' },
  Exclusion: { key: ['RuleID'], whenGone: 'delete' },
  Crawler: { key: ['SiteID', 'Position'], whenGone: 'delete' },
} satisfies Record<string, TableSpec>;

export type TableName = keyof typeof TABLES;
export type TableRows = Record<TableName, Row[]>;

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

export function forEachTable(rowsOf: (table: TableName) => Row[]): TableRows {
  return Object.fromEntries(TABLE_NAMES.map((table) => [table, rowsOf(table)])) as TableRows;
}

/** VirtualServer.LocalDomain of a server that has none. Real ones are saved in lower case. */
export const UNKNOWN_DOMAIN = 'Unknown';
