import { Random } from './random.ts';
import type { Shape } from './shape.ts';

/** What a client sends with every hit. Absent values are empty. */
export interface Client {
  address: string;
  agent: string;
  cookie: string;
  userName: string;
}

const CRAWLER_AGENTS = [
  'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)',
  'Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)',
  'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.2; +https://openai.com/gptbot)',
  'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; ClaudeBot/1.0; +claudebot@anthropic.com)',
  'Mozilla/5.0 (compatible; AhrefsBot/7.0; +http://ahrefs.com/robot/)',
  'Mozilla/5.0 (compatible; SemrushBot/7~bl; +http://www.semrush.com/bot.html)',
  'Mozilla/5.0 (compatible; PerplexityBot/1.0; +https://perplexity.ai/perplexitybot)',
  'Mozilla/5.0 (compatible; YandexBot/3.0; +http://yandex.com/bots)',
  'DuckDuckBot/1.1; (+http://duckduckgo.com/duckduckbot.html)',
  'CCBot/2.0 (https://commoncrawl.org/faq/)',
  'Twitterbot/1.0',
  'Mozilla/5.0 (compatible; UptimeRobot/2.0; http://www.uptimerobot.com/)',
  'python-requests/2.32.3',
];

/** It passes for a browser, so only an exclusion of the admin's takes it. */
export const HEALTH_CHECKER: Client = {
  address: '192.0.2.250',
  agent: 'Mozilla/5.0 (Windows NT 10.0; WOW64; Trident/7.0; rv:11.0) like Gecko',
  cookie: '',
  userName: '',
};

export function someCrawler(random: Random): Client {
  const index = random.skewedBelow(CRAWLER_AGENTS.length);
  const address = `192.0.2.${32 + index * 16 + random.below(16)}`;
  return { address, agent: CRAWLER_AGENTS[index], cookie: '', userName: '' };
}

function browserAgent(build: number): string {
  const serial = Math.floor(build / 5);
  const major = 142 - (serial % 12);
  const webKit = 'AppleWebKit/537.36 (KHTML, like Gecko)';
  const chrome = `Chrome/${major}.0.${7000 + serial}.${serial % 97}`;
  const ios = `${18 - (serial % 3)}.${serial % 7}`;
  return [
    `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${webKit} ${chrome} Safari/537.36`,
    `Mozilla/5.0 (Linux; Android ${15 - (serial % 5)}; K) ${webKit} ${chrome} Mobile Safari/537.36`,
    `Mozilla/5.0 (iPhone; CPU iPhone OS ${ios.replace('.', '_')} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${ios} Mobile/15E148 Safari/604.1`,
    `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${webKit} ${chrome} Safari/537.36 Edg/${major}.0.0.0`,
    `Mozilla/5.0 (X11; Linux x86_64; rv:${major}.0) Gecko/20100101 Firefox/${major}.0`,
  ][build % 5];
}

/** The documentation ranges first, then the range set aside for benchmarks. */
function publicAddress(index: number, random: Random): string {
  if (random.chance(0.15)) return `2001:db8:${(1 + random.below(0xffff)).toString(16)}::${1 + random.below(9999)}`;
  if (index < 508) return `${index % 2 ? '198.51.100' : '203.0.113'}.${1 + (index >> 1)}`;
  return `198.${18 + random.below(2)}.${random.below(256)}.${1 + random.below(254)}`;
}

/** The same number always gives the same visitor, so none has to be remembered. */
export function visitor(index: number, shape: Shape, session: Random): Client {
  const random = new Random(shape.seed * 0x1000003 + index);
  const agent = browserAgent(random.skewedBelow(shape.browserBuilds));
  if (random.chance(shape.officeShare)) {
    const address = `10.1.${random.below(4)}.${1 + random.below(254)}`;
    return { address, agent, cookie: '', userName: `EXAMPLE\\staff${index}` };
  }
  const address = publicAddress(index, random);
  if (!random.chance(shape.cookieShare)) {
    return { address, agent, cookie: '', userName: random.chance(0.08) ? `dealer${index}` : '' };
  }
  const ticket = (): string => encodeURIComponent(`{${random.guid()}}`);
  const cookie = `MSCSProfile=${ticket()}${random.chance(0.25) ? `; MSCSAuth=${ticket()}` : ''}`;
  // Only the ticket shows that a visitor on another network is the same person.
  const current = session.chance(0.2) ? publicAddress(session.below(shape.visitors), session) : address;
  return { address: current, agent, cookie: `${cookie}; basket=${session.guid()}; lang=en-GB`, userName: '' };
}
