export const ADMIN_MIGRATIONS = [
  `
CREATE TABLE Sites (
  i_SiteID INTEGER PRIMARY KEY AUTOINCREMENT,
  s_Name TEXT NOT NULL
);

-- A resource is the site itself, an application, a server, an exclusion or a query parameter.
CREATE TABLE ResourceProps (
  i_SiteID INTEGER NOT NULL REFERENCES Sites ON DELETE CASCADE,
  s_ResourceType TEXT NOT NULL,
  i_ResourceID INTEGER NOT NULL,
  s_PropertyName TEXT NOT NULL,
  s_Value TEXT NOT NULL,
  PRIMARY KEY (i_SiteID, s_ResourceType, i_ResourceID, s_PropertyName)
) WITHOUT ROWID;

CREATE TABLE DismissedSuggestions (
  i_SiteID INTEGER NOT NULL REFERENCES Sites ON DELETE CASCADE,
  s_SuggestionID TEXT NOT NULL,
  PRIMARY KEY (i_SiteID, s_SuggestionID)
) WITHOUT ROWID;

-- Imported data refers to sites, applications and servers by ID, so an ID is never given out twice.
CREATE TABLE ResourceCounters (
  s_ResourceType TEXT PRIMARY KEY,
  i_LastID INTEGER NOT NULL
) WITHOUT ROWID;`,
];
