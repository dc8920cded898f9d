import { REQUEST_PACK_SCHEMA } from './requestRows.ts';

const DICTIONARIES = ['Path', 'Agent', 'Referrer', 'Method', 'Term', 'ApplicationSet']
  .map((name) => `CREATE TABLE ${name} (ID INTEGER PRIMARY KEY, Value TEXT NOT NULL);`)
  .join('\n');

/** What imports store. Times are seconds since 1970, and a key of 0 is none. The views give it its public names. */
export const LOG_DATA_SCHEMA = `
${DICTIONARIES}

-- A dictionary's hashes, in the order of its keys. The seed is random, so that no log can be written to collide.
CREATE TABLE TextHash (Dictionary TEXT NOT NULL, Hashes BLOB NOT NULL);
CREATE TABLE TextHashSeed AS SELECT random() & 0x3fffffff AS Seed;

-- A stretch of a log's text. A grown file is a chain of pieces; two files with one beginning branch from it.
CREATE TABLE Piece (
  PieceID INTEGER PRIMARY KEY AUTOINCREMENT,
  SiteID INTEGER NOT NULL,
  RootID INTEGER NOT NULL,
  ParentID INTEGER,
  Head INTEGER NOT NULL,
  -- JSON: where it ends, with the checksum of all text up to there, and what is needed to read on.
  Ending TEXT NOT NULL,
  -- The number of valid lines up to its end, if the file once ended there.
  WholeLines INTEGER,
  FirstTime INTEGER,
  LastTime INTEGER,
  Path TEXT NOT NULL
);
CREATE INDEX PieceByHead ON Piece (SiteID, Head);
CREATE INDEX PieceByRoot ON Piece (RootID);
CREATE INDEX PieceByParent ON Piece (ParentID);

-- What one import took of a piece: the valid lines whose number is in Lines and whose time is in Times,
-- less the Overlaps. Each is a JSON list of [from, to).
CREATE TABLE Source (
  SourceID INTEGER PRIMARY KEY AUTOINCREMENT,
  PieceID INTEGER NOT NULL REFERENCES Piece,
  ImportID INTEGER NOT NULL,
  Times TEXT NOT NULL,
  Lines TEXT NOT NULL,
  Overlaps TEXT NOT NULL
);
CREATE INDEX SourceByPiece ON Source (PieceID);

-- The exclusions (JSON) that each source was classified with, to tell one that matched nothing from one added since.
CREATE TABLE RuleSet (Digest TEXT PRIMARY KEY, Rules TEXT NOT NULL);
CREATE TABLE SourceRules (SourceID INTEGER PRIMARY KEY, Digest TEXT NOT NULL);
CREATE INDEX SourceRulesByDigest ON SourceRules (Digest);
CREATE TRIGGER ForgetSourceRules AFTER DELETE ON Source BEGIN
  DELETE FROM SourceRules WHERE SourceID = old.SourceID;
  DELETE FROM RuleSet WHERE Digest NOT IN (SELECT Digest FROM SourceRules);
END;

-- Four bytes for each of a run of valid lines, to find overlap.
CREATE TABLE Fingerprint (
  FingerprintID INTEGER PRIMARY KEY,
  SiteID INTEGER NOT NULL,
  PieceID INTEGER NOT NULL REFERENCES Piece ON DELETE CASCADE,
  FirstLine INTEGER NOT NULL,
  FirstTime INTEGER NOT NULL,
  LastTime INTEGER NOT NULL,
  Hashes BLOB NOT NULL
);
CREATE INDEX FingerprintByTime ON Fingerprint (SiteID, LastTime, FirstTime, PieceID);
CREATE INDEX FingerprintByPiece ON Fingerprint (PieceID);

-- Saves reading a file whose size and times are as they were.
CREATE TABLE SeenFile (
  SiteID INTEGER NOT NULL,
  Path TEXT NOT NULL,
  Stamp TEXT NOT NULL,
  Format TEXT NOT NULL,
  PieceID INTEGER NOT NULL REFERENCES Piece ON DELETE CASCADE,
  PRIMARY KEY (SiteID, Path)
) WITHOUT ROWID;
CREATE INDEX SeenFileByPiece ON SeenFile (PieceID);

-- Where an import closed the open visits: no visit runs from at or before this time to after it.
CREATE TABLE VisitBreak (SiteID INTEGER NOT NULL, ImportID INTEGER NOT NULL, Time INTEGER NOT NULL);

${REQUEST_PACK_SCHEMA}

CREATE TABLE Visit (
  ID INTEGER PRIMARY KEY,
  Time INTEGER,
  Last INTEGER,
  Application INTEGER,
  User INTEGER,
  Registered INTEGER,
  Requests INTEGER,
  Entry INTEGER,
  Exit INTEGER,
  Flags INTEGER
);
CREATE INDEX VisitByUser ON Visit (User, Time);

-- Time is the start of a quarter hour. One key can have several rows.
CREATE TABLE HitTotal (
  ID INTEGER PRIMARY KEY,
  Time INTEGER,
  Application INTEGER,
  Outcome INTEGER,
  Status INTEGER,
  Rule INTEGER,
  Hits INTEGER,
  Sent INTEGER,
  Received INTEGER
);

CREATE TABLE Parameter (
  ID INTEGER PRIMARY KEY,
  Time INTEGER,
  Application INTEGER,
  User INTEGER,
  Name INTEGER,
  Value INTEGER
);

-- The four tables above, and failing paths, again by column: the index that visits, deletion and reports read.
CREATE TABLE Block (
  BlockID INTEGER PRIMARY KEY AUTOINCREMENT,
  Facts TEXT NOT NULL,
  SiteID INTEGER NOT NULL,
  RowCount INTEGER NOT NULL,
  FirstTime INTEGER NOT NULL,
  LastTime INTEGER NOT NULL,
  FirstSource INTEGER NOT NULL,
  LastSource INTEGER NOT NULL
);
CREATE INDEX BlockByTime ON Block (Facts, SiteID, LastTime);

-- Data is the column's one value, or all of them in as few bytes each as the greatest needs.
CREATE TABLE BlockColumn (
  BlockID INTEGER NOT NULL REFERENCES Block ON DELETE CASCADE,
  Name TEXT NOT NULL,
  Data BLOB NOT NULL,
  PRIMARY KEY (BlockID, Name)
);`;
