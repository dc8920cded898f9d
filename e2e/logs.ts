const HEADER = '#Fields: date time c-ip cs-method cs-uri-stem sc-status cs(User-Agent)';
const FIREFOX = 'Mozilla/5.0+(X11;+Linux+x86_64;+rv:128.0)+Gecko/20100101+Firefox/128.0';
const GOOGLEBOT = 'Mozilla/5.0+(compatible;+Googlebot/2.1;++http://www.google.com/bot.html)';
const BINGBOT = 'Mozilla/5.0+(compatible;+bingbot/2.0;++http://www.bing.com/bingbot.htm)';

function hit(time: string, client: string, path: string, { method = 'GET', status = 200, agent = FIREFOX } = {}) {
  return `2026-03-02 ${time}:00 ${client} ${method} ${path} ${status} ${agent}`;
}

const logOf = (lines: string[]) => `${HEADER}\r\n${lines.join('\r\n')}\r\n`;

/** The notes give each line's outcome with /Examples excluded from /shop, .gif allowed and Googlebot restored. */
export const SHOP_LOG = logOf([
  hit('10:00', '192.0.2.1', '/shop/cart.aspx'), // request; visit 1
  hit('10:01', '192.0.2.1', '/shop/examples/a.htm'), // fileExpression
  hit('10:02', '192.0.2.1', '/blog/Examples/a.htm'), // request: another application
  hit('10:03', '192.0.2.1', '/shop/examples2/a.htm'), // request: another directory
  hit('10:04', '192.0.2.1', '/logo.gif'), // request
  hit('10:05', '192.0.2.1', '/site.css'), // fileType
  hit('10:06', '192.0.2.2', '/missing.htm', { status: 404 }), // status
  hit('10:07', '192.0.2.2', '/', { method: 'HEAD' }), // method
  hit('10:08', '192.0.2.2', '/blog/post.htm'), // request; visit 2
  hit('10:09', '192.0.2.3', '/blog/post.htm', { agent: GOOGLEBOT }), // request; visit 3
  hit('10:10', '192.0.2.4', '/blog/post.htm', { agent: BINGBOT }), // crawler
  'half a line', // malformed, at line 13 of the file
  hit('11:00', '192.0.2.1', '/about.htm'), // request; visit 4, after 56 idle minutes
]);

/** Every line is a request, which is the slowest kind to import. */
export function longLog(lines: number) {
  const lineAt = (n: number) => hit('10:00', `10.0.${(n >> 8) % 256}.${n % 256}`, `/page${n}`, { agent: '-' });
  return logOf(Array.from({ length: lines }, (_, n) => lineAt(n)));
}
