import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { steadyHits, TestSite, w3c } from '../testing/logs.ts';
import { narrowed, widened } from './narrowing.ts';
import { PackEndings } from './packEndings.ts';
import { PACK_ROWS } from './packText.ts';
import { addToPacks, clientsOf, PACKED_NUMBERS, removeFromPacks, type PackedRequests } from './requestPacks.ts';
import { ALL_REQUESTS, LISTED_REQUESTS, REQUEST_PACK_SCHEMA } from './schema/requestRows.ts';

const RUNS = { seed: 20_270_102, numRuns: 150 };
const number = fc.oneof(
  fc.constantFrom(-1, 0, 9999, 10_000, 99_999_999, 1e8, Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER - 1e8),
  fc.nat(20),
  fc.nat(),
  fc.maxSafeNat(),
);
const text = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }), fc.constantFrom('"', '\\', 'null', '0', '007'));
const request = fc.record({
  ...Object.fromEntries(PACKED_NUMBERS.map((name) => [name, number])),
  Client: text,
  Query: text,
});

function add(db, requests) {
  const endings = new PackEndings();
  const columns = {
    ...Object.fromEntries(PACKED_NUMBERS.map((name) => [name, Float64Array.from(requests, (one) => one[name])])),
    ending: Uint32Array.from(requests, ({ Client, Query }) => endings.add(Client, Query)),
  };
  const firstId = addToPacks(db, columns as PackedRequests, endings.take());
  return requests.map((one, row) => ({
    ...one,
    ID: firstId + row,
    Client: one.Client || null,
    Query: one.Query || null,
  }));
}

test('SQL reads from the packs exactly the requests that were added and not removed', async () => {
  const batches = fc.array(fc.array(request, { minLength: 1 }), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(batches, fc.integer({ min: 1, max: 4 }), (lists, step) => {
      const db = new Database(':memory:').exec(REQUEST_PACK_SCHEMA);
      const added = lists.flatMap((requests) => add(db, requests));
      const all = db.prepare(`SELECT * FROM ${ALL_REQUESTS}`);
      expect(all.all()).toEqual(added);

      const chosen = added.filter(({ ID }) => ID % step === 0);
      const ids = Uint32Array.from(chosen, ({ ID }) => ID).reverse();
      expect(db.prepare(`SELECT * FROM ${LISTED_REQUESTS}`).all({ ids: `[${ids}]` })).toEqual(chosen);
      expect(clientsOf(db, ids).reverse()).toEqual(chosen.map(({ Client }) => Client ?? ''));
      removeFromPacks(db, ids);
      expect(all.all()).toEqual(added.filter(({ ID }) => ID % step !== 0));
    }),
    RUNS,
  );
});

test('a control character in a client or a query is stored percent-encoded, and cannot pass for the separator', async () => {
  const db = new Database(':memory:').exec(REQUEST_PACK_SCHEMA);
  const [numbers] = await fc.sample(request, { ...RUNS, numRuns: 1 });
  add(db, [{ ...numbers, Client: 'a\x7fb', Query: '\x01'.repeat(40_000) }]);
  expect(db.prepare(`SELECT Client, Query FROM ${ALL_REQUESTS}`).all()).toEqual([
    { Client: 'a%7Fb', Query: '%01'.repeat(40_000) },
  ]);
});

test('more requests than one pack holds go into several', async () => {
  const db = new Database(':memory:').exec(REQUEST_PACK_SCHEMA);
  const added = add(db, await fc.sample(request, { ...RUNS, numRuns: PACK_ROWS + 3 }));
  expect(db.prepare('SELECT Count FROM RequestPack').pluck().all()).toEqual([PACK_ROWS, 3]);
  expect(db.prepare(`SELECT * FROM ${ALL_REQUESTS}`).all()).toEqual(added);
});

test('a join of requests to requests indexes them, rather than reading all for each', async () => {
  const site = await TestSite.create();
  await site.import(w3c(steadyHits(3)));
  const join = 'SELECT a.Path, b.Path FROM RequestLog a JOIN RequestLog b USING (UserKey) WHERE a.Time < b.Time';
  expect(site.rows(join)).toHaveLength(3);
  expect(JSON.stringify(site.rows(`EXPLAIN QUERY PLAN ${join}`))).toMatch(/AUTOMATIC COVERING INDEX \(user=\?\)/i);
});

test('a column is the same after it was narrowed and widened', async () => {
  const value = fc.constantFrom(0, 1, 255, 256, 65_535, 65_536, 2 ** 31, 2 ** 32 - 1);
  const types = fc.constantFrom(Uint8Array, Uint32Array, Int32Array, Float64Array);
  await fc.assert(
    fc.property(types, fc.array(value, { minLength: 1, maxLength: 4 }), (type, values) => {
      const column = new type(values);
      const narrow = narrowed(column);
      const stored = typeof narrow === 'number' ? narrow : Buffer.from(narrow.buffer);
      expect(widened(stored, type, values.length)).toEqual(column);
    }),
    { ...RUNS, numRuns: 1000 },
  );
});
