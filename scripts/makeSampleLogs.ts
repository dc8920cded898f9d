// Writes assets/sample-logs again: node scripts/node.js scripts/makeSampleLogs.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMATS } from '../bench/traffic/formats.ts';
import { shopShape, type Shape } from '../bench/traffic/shape.ts';
import { trafficByDay } from '../bench/traffic/traffic.ts';

const DIRECTORY = join(import.meta.dirname, '..', 'assets', 'sample-logs');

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

mkdirSync(DIRECTORY, { recursive: true });
for (const [day, hits] of [...trafficByDay(SMALL_SHOP)].entries()) {
  const lines = hits.map(FORMATS.w3c.line);
  // A line cut short, as a crash of the server leaves it.
  if (day % 5 === 2) lines[200] = `${lines[200].slice(0, 48)}\r\n`;
  const date = new Date(hits[0].time * 1000).toISOString().slice(2, 10).replaceAll('-', '');
  writeFileSync(join(DIRECTORY, `u_ex${date}.log`), FORMATS.w3c.header(hits[0].time) + lines.join(''));
}
