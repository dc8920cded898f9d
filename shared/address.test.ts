import * as fc from 'fast-check';
import ipaddr from 'ipaddr.js';
import { expect, test } from 'vitest';
import { canonicalClient, isPrivateAddress, parseAddress, pickClient } from './address.ts';

test.each([
  ['1.2.3.4', '1.2.3.4'],
  ['1.2.3.4:8080', '1.2.3.4'],
  ['010.001.000.009', '10.1.0.9'],
  ['::FFFF:1.2.3.4', '1.2.3.4'],
  ['::ffff:1.2.3.4:8080', '1.2.3.4'],
  ['[::ffff:102:304]:443', '1.2.3.4'],
  ['2001:0DB8:0:0:0:0:0:1%12', '2001:db8::1'],
  ['[fe80::1%eth0]:80', 'fe80::1'],
  ['2001:db8::1:80', '2001:db8::1:80'],
  ['2001:db8:1:2::3:4:5', '2001:db8:1:2:0:3:4:5'],
  ['2001:db8::0:1', '2001:db8::1'],
  ['2001:0db8::1', '2001:db8::1'],
  ['BUILD.Example.com:80', 'build.example.com'],
  ['300.1.1.1', '300.1.1.1'],
  ['-', ''],
  ['', ''],
])('the client %s is %s', (text, canonical) => expect(canonicalClient(text)).toBe(canonical));

test('IPv6 is spelled as ipaddr.js spells it', async () => {
  const groups = fc.array(fc.oneof(fc.constant(0), fc.nat(0xfffe)), { minLength: 8, maxLength: 8 });
  const property = fc.property(groups, (parts) => {
    const address = new ipaddr.IPv6(parts);
    const expected = address.toRFC5952String();
    expect([address.toFixedLengthString().toUpperCase(), expected].map(canonicalClient)).toEqual([expected, expected]);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  ':',
  ':::',
  '1::2::3',
  '1:2',
  '1::2:',
  ':1::2',
  '12345::',
  '1:2:3:4::5:6:7:8',
  '::1.2.3',
  '1.2.3',
  '1..2.3',
])('%s is no address', (text) => expect(parseAddress(text)).toBeNull());

test.each([', ', ',', ',+', ',%20', ' '])('picks from a list separated by "%s"', (separator) => {
  const list = ['unknown', '10.0.0.1', '203.0.113.5:80', '2001:DB8::1', '192.168.0.1'].join(separator);
  expect([pickClient(list, 'first'), pickClient(list, 'last')]).toEqual(['203.0.113.5', '192.168.0.1']);
  expect(pickClient(['10.0.0.1', 'fe80::1%20'].join(separator), 'first')).toBe('10.0.0.1');
  expect(pickClient(['-', '-'].join(separator), 'last')).toBe('');
});

test('tells private addresses from the rest', () => {
  const inside = ['10.0.0.1', '172.31.0.1', '192.168.1.1', '127.0.0.1', '100.64.0.1', '::1', 'fd00::1', 'fe80::1'];
  const outside = ['172.32.0.1', '100.128.0.1', '203.0.113.5', '2001:db8::1', '::2', 'example.com', ''];
  expect([...inside, ...outside].filter(isPrivateAddress)).toEqual(inside);
});
