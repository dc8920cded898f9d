import type { Random } from './random.ts';
import type { Shape } from './shape.ts';

export const HOST = 'www.example.com';

export interface Target {
  path: string;
  query?: string;
  method?: string;
  status?: number;
}

const GOODS = ['kettles', 'teapots', 'mugs', 'grinders', 'filters', 'scales', 'jars', 'trays'];
const FINISHES = ['copper', 'glass', 'steel', 'enamel', 'bamboo', 'stoneware', 'travel'];
const TOPICS = ['returns', 'delivery', 'warranty', 'descaling', 'contact', 'sizes'];
const MISSING = ['/shop/sale-2025.aspx', '/support/manual.pdf', '/shop/gift-cards.aspx', '/about-us.htm'];
const SHARED_FILES = ['/css/site.css', '/js/site.js', '/js/basket.js', '/img/logo.svg', '/fonts/text.woff2'];
const OUTSIDE_PAGES = [
  'https://www.google.com/',
  'https://www.bing.com/',
  'https://duckduckgo.com/',
  'https://blog.example.org/best-kettles',
  'https://mail.example.net/',
];

export function somePage(random: Random, { products }: Shape): Target {
  const roll = random.below(100);
  const product = random.skewedBelow(products);
  const goods = GOODS[product % GOODS.length];
  const finish = FINISHES[product % FINISHES.length];
  if (roll < 48) return { path: `/shop/${goods}/${finish}-${100 + product}.aspx` };
  if (roll < 58) return { path: '/' };
  if (roll < 68) return { path: `/shop/${goods}/`, query: random.chance(0.4) ? `page=${2 + random.below(6)}` : '' };
  if (roll < 77) return { path: '/shop/search.aspx', query: `q=${finish}+${goods}&max=${10 + (product % 900)}` };
  if (roll < 83) return { path: '/shop/basket.aspx', query: `add=${100 + product}`, method: 'POST' };
  if (roll < 85) return { path: '/shop/checkout.aspx', method: 'POST', status: random.pick([200, 200, 200, 302, 500]) };
  if (roll < 94) return { path: `/support/${random.pick(TOPICS)}.aspx` };
  if (roll < 97) return { path: `${random.pick(['/shop', '/support'])}/Examples/${goods}.htm` };
  return { path: random.pick(MISSING), status: 404 };
}

export function someFile(random: Random, { products }: Shape): Target {
  if (random.chance(0.45)) return { path: random.pick(SHARED_FILES), status: random.chance(0.4) ? 304 : 200 };
  return {
    path: `/img/${100 + random.skewedBelow(products)}${random.pick(['.jpg', '.jpg', '.webp', '.png', '.gif'])}`,
  };
}

export function someOutsideReferrer(random: Random, { products }: Shape): string {
  if (random.chance(0.4)) return '';
  return random.chance(0.85)
    ? OUTSIDE_PAGES[random.skewedBelow(OUTSIDE_PAGES.length)]
    : `https://forum.example.org/topic/${random.skewedBelow(products)}`;
}
