import * as fc from 'fast-check';
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { combined, NINE, steadyHits, TestSite, w3c } from '../testing/logs.ts';
import { modelWarehouse, realWarehouse, trafficArbitrary } from '../testing/model.ts';

const SEED = 20_270_102;
const tuningArbitrary = fc.record({
  chunkBytes: fc.constantFrom(97, 700, 5000, 1 << 20),
  commitMilliseconds: fc.constantFrom(0, 10_000),
});
const rangeArbitrary = fc
  .tuple(fc.nat(40), fc.integer({ min: 1, max: 120 }))
  .map(([start, length]) => ({ from: NINE + start * 900, to: NINE + (start + length) * 900 }));

/** One site for all runs, emptied by the deletion that the runs also test. */
async function holds(arbitraries, numRuns, property) {
  const site = await TestSite.create();
  // A short list makes each of the many imports quick.
  writeFileSync(site.workspace.crawlerFile, '[Search engine]\nGooglebot = Googlebot\n');
  await fc.assert(
    fc.property(fc.record({ ...arbitraries, tuning: tuningArbitrary }), async (input) => {
      await site.call('deletion.run', { kind: 'everything', siteId: null });
      expect(
        ['RequestPack', 'Visit', 'HitTotal', 'Block', 'Piece', 'Path', 'Import'].map((table) => site.count(table)),
      ).toEqual(Array(7).fill(0));
      site.tuning = input.tuning;
      await property(site, input);
    }),
    { seed: SEED, numRuns },
  );
}

function expectAccounted(result) {
  expect(result.errors).toEqual([]);
  expect(Object.values(result.outcomes).reduce((sum, count) => sum + count)).toBe(result.lines);
}

test('any shuffle, split, growth, repeat, range and deletion gives the warehouse of the model', async () => {
  const step = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({
        files: fc.array(fc.nat(3), { minLength: 1, maxLength: 3 }),
        grow: fc.nat(25),
        gzip: fc.boolean(),
        range: fc.option(rangeArbitrary, { freq: 2 }),
      }),
    },
    { weight: 1, arbitrary: fc.record({ deleteImport: fc.nat(9) }) },
    { weight: 1, arbitrary: fc.record({ deleteRange: rangeArbitrary }) },
    { weight: 1, arbitrary: fc.constant({ reapply: true }) },
  );
  const arbitraries = {
    traffic: trafficArbitrary.chain((hits) => fc.shuffledSubarray(hits, { minLength: hits.length })),
    homes: fc.array(fc.nat(3), { minLength: 60, maxLength: 60 }),
    steps: fc.array(step, { minLength: 3, maxLength: 12, size: 'max' }),
    referrerStartsVisit: fc.boolean(),
  };
  let files = 0;
  await holds(arbitraries, 30, async (site, { traffic, homes, steps, referrerStartsVisit }) => {
    await site.save({ settings: { externalReferrerStartsVisit: referrerStartsVisit } });
    const logs = [0, 1, 2, 3].map((home) => ({
      hits: traffic.filter((_, index) => homes[index] === home),
      written: 0,
    }));
    const broughtBy = new Map();
    const isIn = (range, { time }) => !range || (time >= range.from && time < range.to);
    const imports = [];
    for (const { files: chosen, grow, gzip, range, deleteImport, deleteRange, reapply } of steps) {
      if (chosen) {
        for (const index of new Set(chosen)) logs[index].written += grow;
        const texts = chosen.map((index) => w3c(logs[index].hits.slice(0, logs[index].written)));
        const result = await site.importPaths(
          texts.map((text) => site.write(`logs/${++files}`, gzip ? gzipSync(text) : text)),
          range ?? {},
        );
        const fresh = new Set(
          chosen
            .flatMap((index) => logs[index].hits.slice(0, logs[index].written))
            .filter((hit) => isIn(range, hit) && !broughtBy.has(hit)),
        );
        for (const hit of fresh) broughtBy.set(hit, result.importId);
        imports.push(result.importId);
        expectAccounted(result);
        expect(result.lines - result.outcomes.outOfRange).toBe(fresh.size);
      } else if (reapply) {
        expect(await site.call('imports.reapply', { siteId: site.config.id })).toMatchObject({
          missing: [],
          result: { lines: broughtBy.size },
        });
      } else if (deleteRange || imports.length > 0) {
        const [importId] = deleteRange ? [] : imports.splice(deleteImport % imports.length, 1);
        const going = [...broughtBy].filter(([hit, by]) => (deleteRange ? isIn(deleteRange, hit) : by === importId));
        for (const [hit] of going) broughtBy.delete(hit);
        const target = deleteRange
          ? { kind: 'range', siteId: site.config.id, ...deleteRange }
          : { kind: 'import', importId };
        expect(await site.call('deletion.run', target)).toMatchObject({ hits: going.length });
      }
      expect(realWarehouse(site)).toEqual(modelWarehouse([...broughtBy.keys()], referrerStartsVisit));
    }
  });
});

test('overlapping exports give each line once, in any order, also after one is deleted', async () => {
  // Cuts fall on every fourth line, and four lines always span more than a minute.
  const cut = fc
    .tuple(fc.nat(14), fc.integer({ min: 1, max: 15 }))
    .map(([start, length]) => [start * 4, (start + length) * 4]);
  const arbitraries = {
    traffic: trafficArbitrary,
    cuts: fc.array(cut, { minLength: 2, maxLength: 5 }),
    victim: fc.nat(4),
  };
  await holds(arbitraries, 30, async (site, { traffic, cuts, victim }) => {
    const hits = traffic
      .slice(0, traffic.length - (traffic.length % 4))
      .map((hit, index) => ({ ...hit, time: hit.time + index * 25 }));
    const exports = cuts.map(([from, to]) => hits.slice(from, to));
    const imports = [];
    for (const lines of exports) {
      const result = await site.import(w3c(lines));
      expectAccounted(result);
      imports.push(result.importId);
    }
    expect(realWarehouse(site)).toEqual(modelWarehouse([...new Set(exports.flat())]));

    await site.call('deletion.run', { kind: 'import', importId: imports[victim % imports.length] });
    // An export that begins with another is that file, grown: its first lines belong to the other's import.
    const isChained = new Set(cuts.map(([from]) => from)).size < cuts.length;
    const others = exports.filter((_, index) => index !== victim % imports.length);
    if (!isChained) expect(realWarehouse(site)).toEqual(modelWarehouse([...new Set(others.flat())]));
    for (const lines of exports) await site.import(w3c(lines));
    expect(realWarehouse(site)).toEqual(modelWarehouse([...new Set(exports.flat())]));
  });
});

test('a log that is read at any byte while it is written gives each line once', async () => {
  const arbitraries = {
    stops: fc.array(fc.integer({ min: 170, max: 2600 }), { maxLength: 8 }),
    write: fc.constantFrom(w3c, combined),
    padding: fc.nat(40),
  };
  await holds(arbitraries, 30, async (site, { stops, write, padding }) => {
    const text = write(steadyHits(16));
    let lines = 0;
    for (const stop of [...stops.sort((a, b) => a - b), text.length]) {
      const result = await site.importPaths([
        site.write('live/access.log', text.slice(0, stop) + '\0'.repeat(padding)),
      ]);
      lines += result.lines;
    }
    expect(lines).toBe(16);
    expect(site.values("SELECT Path FROM RequestLog WHERE UserAgent LIKE '%Firefox/141.0'")).toEqual(
      steadyHits(16).map(({ path }) => path),
    );
  });
});

test('arbitrary bytes never crash a parser or break the sum of outcomes', async () => {
  const time = '02/Mar/2026:09:00:00 +0000';
  const samples = [
    w3c(steadyHits(3)),
    combined(steadyHits(3)),
    '#Date: 2026-03-02 09:00:00\n#Fields: time cs-uri cs(Referer) sc-status\n09:00:01 "/a b?c=%e9" "http://a/""b""" 200\n',
    `shop.example:443 "192.0.2.1, 10.0.0.1" - a b [${time}] "GET /\\x22 HTTP/1.1" 200 - "//a" "b\\"" "MSCSAuth=%"\n`,
    '192.0.2.1, -, 3/2/2026, 9:00:00, W3SVC1, WEB, 192.0.2.9, 15, 300, 100, 200, 0, GET, /a, -,\r\n',
    `{"time_local":"${time}","request":"GET /a?token=1 HTTP/1.1","status":200,"http_user_agent":"\\ud800"}\n`,
    '{"ts":1772442000.5,"request":{"method":"GET","uri":"/a","headers":{"User-Agent":["x"]}},"status":200}\n',
  ];
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(6),
    fc.oneof(
      fc.uint8Array({ maxLength: 6 }),
      fc.constantFrom(...'"\\ \t\r\n\0#[]%,-:{}').map((text) => Buffer.from(text)),
    ),
  );
  const arbitraries = {
    sample: fc.constantFrom(...samples),
    damages: fc.array(fc.array(damage, { maxLength: 4 }), { minLength: 30, maxLength: 30 }),
  };
  await holds(arbitraries, 50, async (site, { sample, damages }) => {
    const damaged = damages.map((edits) =>
      edits.reduce(
        (bytes, [at, length, insert]) =>
          Buffer.concat([bytes.subarray(0, at % bytes.length), insert, bytes.subarray((at % bytes.length) + length)]),
        Buffer.from(sample),
      ),
    );
    const log = Buffer.concat([Buffer.from(sample.repeat(20)), ...damaged, Buffer.from('\n')]);
    const dataLines = log
      .toString('latin1')
      .split(/[\r\n]/)
      .filter((line) => !/^[ \t\0\xef\xbb\xbf]*(#|$)/.test(line));
    const result = await site.import(log);
    expectAccounted(result);
    expect(result.lines).toBe(dataLines.length);
    expect(site.values('SELECT total(HitsCount) FROM HitsByHour')).toEqual([result.lines - result.outcomes.malformed]);
    expect(site.values('SELECT total(CountOfRequest) FROM VisitInfo')).toEqual([result.outcomes.request]);
  });
});
