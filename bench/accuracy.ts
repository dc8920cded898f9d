// Prints how many agents of two labelled files the default list calls crawlers, in each spelling that logs use.
import { readFileSync } from 'node:fs';
import { defaultCrawlers } from '../electron/core/crawlers/defaultList.ts';
import { crawlerIdentifier } from '../electron/core/crawlers/identify.ts';
import { decodeAgent } from '../electron/core/excludes/decodeAgent.ts';

const SPACES = { plain: ' ', '+': '+', '%20': '%20', '%2520': '%2520' };

function readAgents(path: string): string[] {
  const lines = new TextDecoder().decode(readFileSync(path)).split(/\r?\n/);
  return lines.map((line) => line.trim()).filter(Boolean);
}

const paths = process.argv.slice(2);
if (paths.length !== 2) {
  console.error('Give a file of crawlers and a file of browsers, each with one user agent a line.');
  process.exit(2);
}
const [crawlers, browsers] = paths.map(readAgents);
const identify = crawlerIdentifier(defaultCrawlers());

function calledCrawlers(agents: string[], space: string): string {
  const { length } = agents.filter((agent) => identify(decodeAgent(agent.replaceAll(' ', space))));
  return `${((100 * length) / (agents.length || 1)).toFixed(2)}% (${length} of ${agents.length})`;
}

console.log('Spelling  Crawlers caught           Browsers called crawlers');
for (const [spelling, space] of Object.entries(SPACES)) {
  console.log(spelling.padEnd(10) + calledCrawlers(crawlers, space).padEnd(26) + calledCrawlers(browsers, space));
}
