import { DAY, HOUR } from '../logs/clock.ts';
import type { CrawlerActivity, SiteCrawlerActivity } from '../../../shared/crawlers.ts';
import { OUTCOME } from '../classify/classifier.ts';
import type { Db } from '../database.ts';
import { listBlocks, readBlock } from '../warehouse/blocks.ts';
import { textOf } from '../warehouse/dictionary.ts';
import { HIT_TOTALS } from '../warehouse/factTables.ts';
import { statement } from '../warehouse/statements.ts';

const TREND_POINTS = 31;
const SAMPLE_AGENTS = 3;
const COLUMNS = ['time', 'outcome', 'rule', 'agent', 'hits', 'sent'] as const;

interface Sums extends Omit<CrawlerActivity, 'name' | 'agents'> {
  hitsByAgent: Map<number, number>;
}

/** Whole days where it can, so that the rhythm of day and night does not show as a trend. */
function trendStep(span: number): number {
  const shortest = span / (TREND_POINTS - 1);
  return [HOUR / 4, HOUR, 3 * HOUR].find((step) => step >= shortest) ?? Math.ceil(shortest / DAY) * DAY;
}

/** What each crawler's excluded hits add up to, most hits first. Null if nothing has been imported. */
export function crawlerActivity(db: Db, siteId: number): SiteCrawlerActivity | null {
  const blocks = listBlocks(db, HIT_TOTALS, siteId);
  if (blocks.length === 0) return null;
  const firstTime = blocks.reduce((first, block) => Math.min(first, block.firstTime), Infinity);
  const lastTime = blocks.reduce((last, block) => Math.max(last, block.lastTime), 0);
  const step = trendStep(lastTime - firstTime);
  const pointOf = (time: number): number => Math.floor((time - firstTime) / step);

  const byRule = new Map<number, Sums>();
  for (const block of blocks) {
    const { time, outcome, rule, agent, hits, sent } = readBlock(db, HIT_TOTALS, block, COLUMNS);
    for (let row = 0; row < block.rowCount; row++) {
      if (outcome[row] !== OUTCOME.crawler) continue;
      let sums = byRule.get(rule[row]);
      if (!sums) {
        const trend = Array.from({ length: pointOf(lastTime) + 1 }, () => 0);
        sums = { hits: 0, bytes: null, hitsWithoutBytes: 0, lastSeen: 0, trend, hitsByAgent: new Map() };
        byRule.set(rule[row], sums);
      }
      sums.hits += hits[row];
      if (Number.isNaN(sent[row])) sums.hitsWithoutBytes += hits[row];
      else sums.bytes = (sums.bytes ?? 0) + sent[row];
      sums.lastSeen = Math.max(sums.lastSeen, time[row]);
      sums.trend[pointOf(time[row])] += hits[row];
      sums.hitsByAgent.set(agent[row], (sums.hitsByAgent.get(agent[row]) ?? 0) + hits[row]);
    }
  }

  const ruleName = statement<string>(db, 'SELECT Name FROM Rule WHERE RuleID = ?').pluck();
  const crawlers = [...byRule].map(([ruleId, { hitsByAgent, ...sums }]) => ({
    name: ruleName.get(ruleId) as string,
    ...sums,
    agents: [...hitsByAgent]
      .sort(([, a], [, b]) => b - a)
      .slice(0, SAMPLE_AGENTS)
      .map(([key, hits]) => ({ agent: textOf(db, 'Agent', key) ?? '', hits })),
  }));
  return { firstTime, lastTime, crawlers: crawlers.sort((a, b) => b.hits - a.hits) };
}
