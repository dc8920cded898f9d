/** Orders and profiles. A RegisteredUserID is canonical: lower case, without braces. */
export const COMMERCE_SCHEMA = `
-- Profile data import adds a text column for each column that it takes.
CREATE TABLE RegisteredUser (
  SiteID INTEGER NOT NULL,
  RegisteredUserID TEXT NOT NULL,
  PRIMARY KEY (SiteID, RegisteredUserID)
) WITHOUT ROWID;

CREATE TABLE StoredOrder (
  SiteID INTEGER NOT NULL,
  OrderID TEXT NOT NULL COLLATE NOCASE,
  -- Null for a guest.
  RegisteredUserID TEXT,
  -- Seconds since 1970, UTC.
  Time INTEGER NOT NULL,
  -- Ten-thousandths, so that sums are exact. Negative for a refund.
  Amount INTEGER NOT NULL,
  -- Null where the file named none.
  Currency TEXT,
  PRIMARY KEY (SiteID, OrderID)
) WITHOUT ROWID;

CREATE VIEW OrderGroup AS
SELECT SiteID, OrderID, RegisteredUserID, datetime(Time, 'unixepoch') AS Date, Amount / 10000.0 AS Total, Currency
FROM StoredOrder;`;
