import { expect, test } from 'vitest';
import { rulesForValue, type ShownValues } from './rulesForValue.ts';

test.each<[ShownValues, string[]]>([
  [{ host: '10.1.2.3' }, ['10.1.2.3', '10.1.2.0/24']],
  [{ host: '2001:db8::1' }, ['2001:db8::1', '2001:db8::/64']],
  [{ host: 'a.example.com' }, ['a.example.com', '*.example.com']],
  [{ path: '/my docs/a*?.pdf' }, ['/my%20docs/a%2A%3F.pdf', '/my%20docs/', '.pdf']],
  [{ path: '/health' }, ['/health']],
  [{ path: '/', host: '-', agent: '' }, []],
  [{ agent: 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)' }, ['Googlebot']],
  [{ agent: 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/120.0 Safari/537.36 Acmeview/3' }, ['Acmeview']],
  [{ agent: 'curl/8.5.0' }, ['curl/']],
  [{ agent: 'Acme Probe 2.0' }, ['Acme Probe']],
  [{ agent: 'Mozilla/5.0 (X11) Gecko/20100101 Firefox/128.0' }, ['Mozilla/5.0 (X11) Gecko/20100101 Firefox/128.0']],
  [{ agent: 'Mozilla/5.0 (Android; CUBOT X30) Firefox/128.0' }, ['Mozilla/5.0 (Android; CUBOT X30) Firefox/128.0']],
])('%j', (values, names) => {
  expect(rulesForValue(values).map(({ name }) => name)).toEqual(names);
});
