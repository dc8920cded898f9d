import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIELD, Hit } from '../logs/hit.ts';
import { BUFFER_SLACK } from '../logs/line.ts';
import { FIREFOX, TestSite } from '../testing/logs.ts';
import { RecentVisitors } from './recentVisitors.ts';
import { Value } from './value.ts';
import { VisitorNumbers } from './visitorNumbers.ts';

const SETTINGS = { clientAddressField: '' };

/** Gives the text that was kept for this visitor, which is its own the first time. */
function recall(visitors, address: Buffer, agent: Buffer, before = '', writer = null) {
  const hit = new Hit();
  const text = Buffer.concat([Buffer.from(before), address, agent]);
  hit.bytes = Buffer.concat([text], text.length + BUFFER_SLACK);
  hit.view = new DataView(hit.bytes.buffer, hit.bytes.byteOffset, hit.bytes.length);
  const middle = before.length + address.length;
  hit.bounds = Int32Array.of(before.length - 1, middle, middle - 1, text.length);
  hit.places[FIELD.agent] = 2;
  hit.visitor = writer?.of(hit) ?? 0;
  const visitor = visitors.of(hit);
  return (visitor.agent ??= new Value(`${address.toString('hex')} ${agent.toString('hex')}`, []));
}

test('a visitor is never taken for another, even one whose bytes are the same doubles', async () => {
  const visitors = new RecentVisitors(SETTINGS);
  const byte = fc.constantFrom(0, 0, 0, 0, 0x80, 0xff, 0x7f, 0x61, 0x61);
  const bytes = fc.oneof(
    fc.array(byte, { maxLength: 40, size: 'max' }),
    fc.integer({ min: 340, max: 380 }).map((length) => Array(length).fill(0x61)),
  );
  await fc.assert(
    fc.property(bytes, fc.nat(20), fc.nat(400), fc.constantFrom(0x80, 1), (list, cut, place, flip) => {
      const changed = list.map((one, at) => (at === place % list.length ? one ^ flip : one));
      for (const [all, at] of [
        [list, cut],
        [changed, cut],
        [list, cut],
        [list, cut + 1],
      ]) {
        const [address, agent] = [Buffer.from(all.slice(0, at)), Buffer.from(all.slice(at))];
        expect(recall(visitors, address, agent).text).toBe(`${address.toString('hex')} ${agent.toString('hex')}`);
      }
    }),
    { seed: 20_270_102, numRuns: 3000 },
  );
});

test.each(['::1', '192.0.2.1', '2001:db8:1:2:3:4:5:6'])('the visitor at %s is known again', (address) => {
  const visitors = new RecentVisitors(SETTINGS);
  const visitor = [Buffer.from(address), Buffer.from(FIREFOX)] as const;
  expect(recall(visitors, ...visitor)).toBe(recall(visitors, ...visitor, 'further on'));
});

test("the writer's numbers and a scanner's own name the right visitors, whichever hits the scanner gets", async () => {
  const writer = new VisitorNumbers(SETTINGS, 'writer');
  const scanners = [new RecentVisitors(SETTINGS), new RecentVisitors(SETTINGS)];
  const hits = fc.tuple(fc.nat(1500), fc.nat(1), fc.constantFrom(...scanners), fc.constantFrom(writer, null));
  for (const [host, version, scanner, numbering] of await fc.sample(hits, { seed: 1, numRuns: 10_000 })) {
    const [address, agent] = [Buffer.from(`2001:db8::${host}`), Buffer.from(`${FIREFOX}${version}`)];
    const { text } = recall(scanner, address, agent, '', numbering);
    expect(text).toBe(`${address.toString('hex')} ${agent.toString('hex')}`);
  }
});

test('hits that forward no address each keep their own', async () => {
  const site = await TestSite.create({ settings: { clientAddressField: 'X-Forwarded-For' } });
  const lines = ['192.0.2.1 -', '192.0.2.2 -', '192.0.2.2 198.51.100.7', '192.0.2.2 -'];
  await site.import(
    `#Fields: date time cs-uri-stem c-ip X-Forwarded-For\n${lines.map((end) => `2026-03-02 09:00:00 / ${end}\n`).join('')}`,
  );
  expect(site.values('SELECT ClientHost FROM RequestLog')).toEqual([
    '192.0.2.1',
    '192.0.2.2',
    '198.51.100.7',
    '192.0.2.2',
  ]);
});
