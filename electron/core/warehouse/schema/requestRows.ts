import { SEPARATOR } from '../packEndings.ts';
import { PACKED_NUMBERS } from '../requestPacks.ts';

export const REQUEST_PACK_SCHEMA = `
-- Rows is a JSON list of the requests from FirstID on, with null for a deleted one. See RequestLog for how to read it.
CREATE TABLE RequestPack (
  FirstID INTEGER PRIMARY KEY,
  Count INTEGER NOT NULL,
  ${PACKED_NUMBERS.map((name) => `${name}Least INTEGER, ${name}At INTEGER, ${name}Width INTEGER,`).join('\n  ')}
  ClientAt INTEGER NOT NULL,
  Rows TEXT NOT NULL
);`;

const CLIENT_END = `instr(value, char(${SEPARATOR}))`;
const number = (name: string): string =>
  `CAST(${name}Least + CAST(substr(value, ${name}At, ${name}Width) AS INTEGER) AS INTEGER) AS ${name}`;

/** The LIMIT keeps this apart from the query around it, which then works each column out once, and can index them. */
const unpacked = (condition: string): string => `(SELECT
    FirstID + key AS ID,
    ${PACKED_NUMBERS.map(number).join(',\n    ')},
    nullif(substr(value, ClientAt, ${CLIENT_END} - ClientAt), '') AS Client,
    nullif(substr(value, ${CLIENT_END} + 1), '') AS Query
  FROM RequestPack, json_each(Rows) WHERE ${condition} LIMIT -1)`;

export const ALL_REQUESTS = unpacked(`type = 'text'`);

/** The requests whose IDs are in the JSON list `:ids`. */
export const LISTED_REQUESTS = unpacked(`
  FirstID IN (SELECT (SELECT max(FirstID) FROM RequestPack WHERE FirstID <= list.value) FROM json_each(:ids) list)
  AND FirstID + key IN (SELECT list.value FROM json_each(:ids) list)`);
