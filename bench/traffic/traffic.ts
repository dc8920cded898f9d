import { HEALTH_CHECKER, someCrawler, visitor, type Client } from './clients.ts';
import { Random } from './random.ts';
import type { Shape } from './shape.ts';
import { HOST, someFile, someOutsideReferrer, somePage, type Target } from './shop.ts';

const DAY = 86_400;
/** Each hour of the day, as many times as it is busy. */
const HOURS = [2, 1, 1, 1, 1, 2, 3, 4, 6, 7, 8, 8, 9, 8, 7, 7, 7, 8, 9, 10, 10, 8, 5, 3].flatMap((weight, hour) =>
  Array<number>(weight).fill(hour),
);
/** From Sunday. */
const WEEKDAY_WEIGHTS = [13, 11, 10, 9, 10, 8, 12];

export interface Hit extends Required<Target> {
  /** Seconds since 1970. */
  time: number;
  client: Client;
  referrer: string;
  bytesSent: number;
  bytesReceived: number;
  milliseconds: number;
}

function hitOn(target: Target, time: number, client: Client, referrer: string, random: Random): Hit {
  const { path, query = '', method = 'GET', status = 200 } = target;
  const bytesSent = status === 200 ? 2000 + random.skewedBelow(90_000) : 200 + random.below(900);
  const [bytesReceived, milliseconds] = [350 + random.below(800), 1 + random.skewedBelow(600)];
  return { path, query, method, status, time, client, referrer, bytesSent, bytesReceived, milliseconds };
}

function* crawl(midnight: number, shape: Shape, random: Random): Generator<Hit> {
  const client = someCrawler(random);
  let time = midnight + random.below(DAY);
  if (random.chance(0.3)) yield hitOn({ path: '/robots.txt' }, time, client, '', random);
  for (let pages = 1 + random.below(18); pages > 0; pages--) {
    time += 1 + random.below(20);
    yield hitOn({ ...somePage(random, shape), method: 'GET' }, time, client, '', random);
  }
}

function* browse(midnight: number, shape: Shape, random: Random): Generator<Hit> {
  const client = visitor(Math.floor(random.fraction() ** 1.5 * shape.visitors), shape, random);
  let time = midnight + random.pick(HOURS) * 3600 + random.below(3600);
  let referrer = someOutsideReferrer(random, shape);
  do {
    const page = somePage(random, shape);
    yield hitOn(page, time, client, referrer, random);
    referrer = `https://${HOST}${page.path}${page.query ? `?${page.query}` : ''}`;
    for (let files = random.below(2 * shape.filesPerPage + 1); files > 0; files--) {
      yield hitOn(someFile(random, shape), time + random.below(2), client, referrer, random);
    }
    // Now and then a pause is about as long as the visit timeout.
    time += random.chance(0.02) ? 1700 + random.below(200) : 4 + random.skewedBelow(240);
  } while (random.chance(0.75));
}

/** Each day's hits in time order. Sessions run on across midnight. */
export function* trafficByDay(shape: Shape): Generator<Hit[]> {
  const random = new Random(shape.seed);
  const midnights = Array.from({ length: shape.days }, (_, day) => Date.parse(shape.firstDay) / 1000 + day * DAY);
  const weights = midnights.map((midnight) => WEEKDAY_WEIGHTS[new Date(midnight * 1000).getUTCDay()]);
  let linesLeft = shape.lines;
  let hits: Hit[] = [];

  for (const [day, midnight] of midnights.entries()) {
    const quota = Math.round((linesLeft * weights[day]) / weights.slice(day).reduce((sum, weight) => sum + weight));
    linesLeft -= quota;
    const lastTime = day === shape.days - 1 ? midnight + DAY - 1 : Infinity;
    for (const full = hits.length + quota; hits.length < full;) {
      const session = random.chance(shape.crawlerShare) ? crawl : browse;
      for (const hit of session(midnight, shape, random))
        if (hits.length < full && hit.time <= lastTime) hits.push(hit);
    }
    for (let second = 0; shape.healthCheckMinutes > 0 && second < DAY; second += shape.healthCheckMinutes * 60) {
      hits.push(hitOn({ path: '/health.aspx' }, midnight + second, HEALTH_CHECKER, '', random));
    }
    hits.sort((a, b) => a.time - b.time);
    yield hits.filter(({ time }) => time < midnight + DAY);
    hits = hits.filter(({ time }) => time >= midnight + DAY);
  }
}
