// Imports a log and then the sample through the real window, and prints the times as JSON.
import { _electron } from '@playwright/test';
import { join } from 'node:path';
import { isRoot } from '../scripts/runtime.ts';

const [executablePath, workspace, log] = process.argv.slice(2);
const root = join(import.meta.dirname, '..');
const options = [`--user-data-dir=${join(workspace, 'user-data')}`, '--workspace', workspace];
const launched = performance.now();
const app = await _electron.launch({ executablePath, args: [root, ...(isRoot ? ['--no-sandbox'] : []), ...options] });
const page = await app.firstWindow();
await page.getByRole('button', { name: 'Import logs' }).first().waitFor();
const usable = Math.round(performance.now() - launched);

/** Runs in the main process and in the page. Gives the longest gap between timer ticks since the last call. */
function longestStall(): number {
  const scope = globalThis as { ticks?: { last: number; longest: number } };
  const ticks = scope.ticks ?? { last: performance.now(), longest: 0 };
  const tick = (): void => {
    ticks.longest = Math.max(ticks.longest, performance.now() - ticks.last);
    ticks.last = performance.now();
  };
  if (!scope.ticks) setInterval(tick, 20);
  scope.ticks = ticks;
  const { longest } = ticks;
  ticks.longest = 0;
  return Math.max(Math.round(longest) - 20, 0);
}

interface Timing {
  milliseconds: number;
  mainStall: number;
  pageStall: number;
  counts: Record<string, number>;
}

async function timeImport(path: string): Promise<Timing> {
  await app.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
  }, path);
  await page.getByRole('button', { name: 'Import logs' }).first().click();
  await page.getByRole('button', { name: 'Add files' }).click();
  await page.getByRole('gridcell', { name: 'W3C extended' }).first().waitFor();
  await page.waitForTimeout(1000);
  await Promise.all([app.evaluate(longestStall), page.evaluate(longestStall)]);
  // Timed inside the page, since Playwright's own polling would take processor time from the import.
  const milliseconds = await page
    .getByRole('button', { name: 'Import', exact: true })
    .evaluate((button: HTMLElement) => {
      const clicked = performance.now();
      const dialog = button.closest('[role=dialog]')!;
      button.click();
      return new Promise<number>((resolve) => {
        const check = (): void => {
          if (dialog.textContent.includes('Completed')) resolve(Math.round(performance.now() - clicked));
        };
        new MutationObserver(check).observe(dialog, { childList: true, subtree: true });
      });
    });
  const [mainStall, pageStall] = await Promise.all([app.evaluate(longestStall), page.evaluate(longestStall)]);
  const figure = async (name: string): Promise<number> =>
    Number((await page.getByRole('dialog').getByRole('group', { name, exact: true }).innerText()).replace(/\D/g, ''));
  const counts = { requests: await figure('Requests'), visits: await figure('Visits'), users: await figure('Users') };
  await page.getByRole('button', { name: 'Close' }).click();
  return { milliseconds, mainStall, pageStall, counts };
}

const { milliseconds: large, ...figures } = await timeImport(log);
const { milliseconds: small } = await timeImport(join(root, 'assets', 'sample-logs'));
await app.close();
console.log(JSON.stringify({ usable, large, small, ...figures }));
