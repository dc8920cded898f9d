/** What Report preparation fills. */
export const PREPARED_SCHEMA = `
CREATE TABLE PreparedVisitCount (SiteID INTEGER NOT NULL, Registered INTEGER NOT NULL, Visits INTEGER NOT NULL);

CREATE TABLE PreparedBuyerRow (
  SiteID INTEGER NOT NULL,
  BuyerType TEXT NOT NULL,
  UserType TEXT NOT NULL,
  UserCount INTEGER NOT NULL,
  VisitCount INTEGER NOT NULL,
  SalesCount INTEGER NOT NULL,
  Currency TEXT,
  -- In ten-thousandths.
  Amount INTEGER NOT NULL
);

CREATE VIEW VisitsByUser AS SELECT Term.Value AS RegisteredUserID, Visits AS VisitCount, SiteName
FROM PreparedVisitCount JOIN Term ON Term.ID = Registered JOIN Site USING (SiteID);

CREATE VIEW BuyerVisits AS
SELECT SiteName, BuyerType, UserType, UserCount, VisitCount, SalesCount, Currency, Amount / 10000.0 AS Revenue
FROM PreparedBuyerRow JOIN Site USING (SiteID);`;
