import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cached, cachedLog } from './cache.ts';
import { FORMATS } from './traffic/formats.ts';
import { shopShape, type Shape } from './traffic/shape.ts';
import { trafficByDay, type Hit } from './traffic/traffic.ts';

// The shop's W3C log, in other shapes.

export function shopLog(lines: number): string {
  return cachedLog('w3c', shopShape(lines));
}

/** Ten times the traffic: the same shop, for ten times as long. */
export function longShape(lines: number): Shape {
  return {
    ...shopShape(lines * 10),
    days: 70,
    products: shopShape(lines).products,
    browserBuilds: shopShape(lines).browserBuilds,
  };
}

export function gzipped(log: string): string {
  return cached(`${basename(log)}.gz`, (path) => execFileSync('sh', ['-c', 'gzip -c "$0" > "$1"', log, path]));
}

function batches(lines: number, size: number): IteratorObject<Hit[]> {
  return trafficByDay(shopShape(lines)).flatMap((hits) =>
    Array.from({ length: Math.ceil(hits.length / size) }, (_, index) => hits.slice(index * size, (index + 1) * size)),
  );
}

/** A folder of about this many files. */
export function inSmallFiles(lines: number, files: number): string {
  return cached(`${basename(shopLog(lines))}-in-${files}`, (folder) => {
    mkdirSync(folder);
    batches(lines, Math.ceil(lines / files)).forEach((hits, index) => {
      const text = FORMATS.w3c.header(hits[0].time) + hits.map(FORMATS.w3c.line).join('');
      writeFileSync(join(folder, `${String(index).padStart(5, '0')}.log`), text);
    });
  });
}

function changed(lines: number, name: string, change: (hit: Hit, index: number) => Hit): string {
  return cached(`${basename(shopLog(lines))}-${name}`, (path) => {
    let index = 0;
    writeFileSync(path, FORMATS.w3c.header(0));
    for (const hits of batches(lines, 5000))
      appendFileSync(path, hits.map((hit) => FORMATS.w3c.line(change(hit, index++))).join(''));
  });
}

const chrome = (build: string): string =>
  `Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${build} Safari/537.36`;
const isCrawler = ({ client }: Hit): boolean => /bot|python/i.test(client.agent);

export function allRequests(lines: number): string {
  return changed(lines, 'requests', (hit) => {
    const address = hit.client.address.replace(/^10\.1\./, '10.2.');
    const client = { ...hit.client, address, agent: isCrawler(hit) ? chrome('140.0.0.0') : hit.client.agent };
    return { ...hit, client, method: 'GET', status: 200, path: hit.path.replace(/\.\w+$/, '.aspx') };
  });
}

/** No two lines share a path or an agent. As many of them are requests as in the shop's log. */
export function allNew(lines: number): string {
  return changed(lines, 'new', (hit, index) => {
    const unique = Math.imul(index, 0x9e3779b1) >>> 0;
    const agent = isCrawler(hit)
      ? `${hit.client.agent} Build/${unique}`
      : chrome(`140.0.${unique >>> 16}.${unique & 0xffff}`);
    return { ...hit, client: { ...hit.client, agent }, path: `/${unique.toString(36)}${hit.path}` };
  });
}
