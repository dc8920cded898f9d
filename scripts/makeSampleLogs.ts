// Writes assets/sample-logs, and the orders and profiles beside it, again: node scripts/makeSampleLogs.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMATS } from '../bench/traffic/formats.ts';
import { Random } from '../bench/traffic/random.ts';
import { shopShape, type Shape } from '../bench/traffic/shape.ts';
import { trafficByDay } from '../bench/traffic/traffic.ts';

const ASSETS = join(import.meta.dirname, '..', 'assets');
const DIRECTORY = join(ASSETS, 'sample-logs');

const SMALL_SHOP: Shape = {
  ...shopShape(8200),
  days: 14,
  visitors: 500,
  products: 48,
  browserBuilds: 40,
  filesPerPage: 2,
  officeShare: 0.06,
  healthCheckMinutes: 60,
};

/** Files that no default rule excludes, so that the sample has suggestions to show. */
const DOWNLOADS = new Map([
  ['/support/warranty.aspx', '/support/warranty.pdf'],
  ['/support/descaling.aspx', '/support/descaling.mp4'],
]);

mkdirSync(DIRECTORY, { recursive: true });
const days = [...trafficByDay(SMALL_SHOP)];
for (const [day, hits] of days.entries()) {
  const lines = hits.map((hit) => FORMATS.w3c.line({ ...hit, path: DOWNLOADS.get(hit.path) ?? hit.path }));
  // A line cut short, as a crash of the server leaves it.
  if (day % 5 === 2) lines[200] = `${lines[200].slice(0, 48)}\r\n`;
  const date = new Date(hits[0].time * 1000).toISOString().slice(2, 10).replaceAll('-', '');
  writeFileSync(join(DIRECTORY, `u_ex${date}.log`), FORMATS.w3c.header(hits[0].time) + lines.join(''));
}

const random = new Random(1);
const idIn = (cookie: string, name: string): string =>
  decodeURIComponent(new RegExp(`${name}=([^;]*)`).exec(cookie)?.[1] ?? '');
const hits = days.flat();
const members = new Set(hits.map(({ client }) => idIn(client.cookie, 'MSCSAuth')).filter(Boolean));
const profiles = [...members].map(
  (id, index) => `${id},member${index + 1}@example.com,${random.pick(['GB', 'GB', 'DE', 'IE', 'NL'])}`,
);
writeFileSync(join(ASSETS, 'sample-profiles.csv'), ['UserID,Email,Country', ...profiles, ''].join('\r\n'));

const orders = hits
  .filter(({ path, status, client }) => path.endsWith('.aspx') && status === 200 && client.cookie && random.chance(0.1))
  .map(({ time, client: { cookie } }, index) => {
    const date = new Date(time * 1000).toISOString().replace('.000', '');
    const buyer = idIn(cookie, 'MSCSAuth') || idIn(cookie, 'MSCSProfile');
    return `${10_001 + index},${buyer},${date},${9 + random.below(180)}.${random.pick(['00', '50', '95'])},${random.chance(0.8) ? 'GBP' : 'EUR'}`;
  });
writeFileSync(
  join(ASSETS, 'sample-orders.csv'),
  ['OrderID,RegisteredUserID,Date,Total,Currency', ...orders, ''].join('\r\n'),
);
