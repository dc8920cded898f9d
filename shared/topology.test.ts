import { expect, test } from 'vitest';
import { checkApplication, checkHost, checkRoot, formatBinding, parseBinding, problemOf } from './topology.ts';

test.each([
  ['shop/', '/shop'],
  [' \\Shop\\\\Admin\\ ', '/Shop/Admin'],
  ['', '/'],
  ['/my%20shop', '/my shop'],
  ['/100%', '/100%'],
])('the root %j is %s', (text, root) => expect(checkRoot(text)).toBe(root));

test.each(['http://example.com/shop', '/shop?a=1', '/shop/*', '/a/../b', 'C:\\inetpub'])('%s is no root', (text) => {
  expect(() => checkRoot(text)).toThrow('not a virtual root');
});

test('host names are saved as browsers send them', () => {
  expect(['WWW.Example.com.', '*', 'bücher.example'].map((host) => checkHost(host))).toEqual([
    'www.example.com',
    '',
    'xn--bcher-kva.example',
  ]);
  for (const host of ['http://a.com', 'a.com:80', 'a.com/b', 'a b']) expect(() => checkHost(host)).toThrow('host name');
});

test('a problem names the field to fix', () => {
  const shop = { name: 'Shop', root: '/shop', host: '', truncateTopDirectory: false };
  const fieldOf = (changes: object) => problemOf(() => checkApplication({ ...shop, ...changes }, [shop]))?.field;
  expect(fieldOf({ name: 'SHOP', root: '/b' })).toBe('name');
  expect(fieldOf({ name: 'B', root: 'SHOP/' })).toBe('root');
  expect(fieldOf({ name: 'B', host: 'b.example.com' })).toBeUndefined();
});

test.each([
  ['https/10.0.0.1:8443:WWW.example.com', 'https/10.0.0.1:8443:www.example.com'],
  ['http/[::1]:80:', 'http/[::1]:80:'],
  ['HTTPS/::a.example', 'https/*:443:a.example'],
  ['http/*', 'http/*:80:'],
])('the binding %s is %s', (text, saved) => expect(formatBinding(parseBinding(text))).toBe(saved));

test.each(['ftp/*:21:', 'http/10.1:80:', 'http/*:0:', 'http/*:70000:', 'https://a.example'])(
  '%s is refused',
  (text) => {
    expect(problemOf(() => parseBinding(text))?.field).toBe('bindings');
  },
);
