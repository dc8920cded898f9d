import { expect, type Locator, type Page } from '@playwright/test';
import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applicationHost } from '../electron/core/testing/applicationHost.ts';
import { PAGE_NAMES } from '../shared/pageNames.ts';
import { button, choose, field } from './steps.ts';
import { test } from './winnow.ts';

const DIALOG_TYPES = [...readFileSync('renderer/app/dialogs.ts', 'utf8').matchAll(/type: '(\w+)'/g)].map(
  ([, type]) => type,
);

/** Of the top dialog, if there is one. Only colours differ between the themes, so only they are checked twice. */
async function violations(page: Page, place: string) {
  await expect(page.locator('[role=progressbar]:not([aria-valuenow]):visible')).toHaveCount(0);
  const found: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(async (isDark) => {
      // A colour that is still fading in would be misjudged.
      for (let running; (running = document.getAnimations()).length > 0;)
        for (const animation of running) animation.cancel();
      const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document;
      const runOnly = isDark ? ['color-contrast', 'link-in-text-block'] : undefined;
      const results = await (window as unknown as { axe: typeof axe }).axe.run(scope, {
        runOnly,
        resultTypes: ['violations'],
      });
      return results.violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes: [{ html, failureSummary }] }) => `${id}: ${html} ${failureSummary}`);
    }, colorScheme === 'dark');
    found.push(...faults.map((fault) => `${place} (${colorScheme}) ${fault}`));
  }
  return found;
}

test('axe finds nothing serious on any page or dialog, in either theme', async ({ winnow }) => {
  test.slow();
  const { page } = winnow;
  page.setDefaultTimeout(15_000);
  await page.evaluate(axe.source);
  const main = page.getByRole('main');
  const dialogs = page.locator('[role=dialog]');
  const top = dialogs.last();
  const found: string[] = [];
  const visited = new Set<string>();

  async function check(place: string) {
    visited.add(place);
    found.push(...(await violations(page, place)));
  }
  const press = (scope: Locator, name: string) => button(scope, name).first().press('Enter');
  const click = (scope: Locator, name: string) => () => press(scope, name);
  const menu = (label: string) => () => winnow.clickMenu(label);
  const pick = (scope: Locator, name: string, item: string) => async () => {
    await press(scope, name);
    await page.getByRole('menuitem', { name: item }).press('Enter');
  };
  async function checkTab(scope: Locator, name: string) {
    await scope.getByRole('tab', { name }).press('Enter');
    await check(name);
  }
  /** Opens a dialog, checks it and whatever `inside` leads to, and leaves it by Esc. */
  async function visit(type: string, open: () => Promise<unknown>, inside?: () => Promise<unknown>) {
    const below = await dialogs.count();
    await open();
    await expect(dialogs).toHaveCount(below + 1);
    await check(type);
    await inside?.();
    await top.press('Escape');
    await expect(dialogs).toHaveCount(below);
  }

  await check('first start');
  await visit('import', click(main, 'Try the sample logs'), async () => {
    await visit('advanced', click(top, 'Advanced'), async () => {
      await checkTab(top, 'Default Files');
      await checkTab(top, 'Excludes');
      await checkTab(top, 'Inferences');
      const ring = top.getByRole('region', { name: 'Key ring' });
      await visit('key', click(ring, 'Add'));
      await press(ring, 'Add');
      await choose(top, 'Kind', 'JWE direct key');
      await field(top, 'Key').fill('07'.repeat(32));
      await press(top, 'OK');
      await expect(dialogs).toHaveCount(2);
      await visit('testCookie', click(top, 'Test a cookie'));
      await checkTab(top, 'Log Files');
      await visit('logFormat', click(top, 'Paste a format'));
      await checkTab(top, 'Query Strings');
      await visit('queryParameter', click(top.getByRole('region', { name: 'Named parameters' }), 'Add'));
    });
    await press(top, 'Import');
    await expect(top).toContainText('Completed');
    await check('result');
  });

  const onPages: Partial<Record<(typeof PAGE_NAMES)[number], () => Promise<void>>> = {
    async Excludes() {
      await visit('exclusion', click(main, 'Add'));
      await visit('pasteList', click(main, 'Paste a list'));
      await visit('explain', click(main, 'Explain a hit'), async () => {
        const log = readFileSync('assets/sample-logs/u_ex261102.log', 'utf8').split('\n');
        const lines = [log.find((line) => line.startsWith('#Fields')), log.find((line) => /Android.* 404 /.test(line))];
        await top.getByRole('textbox').first().fill(lines.join('\n'));
        await visit('pageFilters', click(top, 'Edit status codes'));
        await check('explanation');
      });
    },
    async Reports() {
      await visit('parquet', pick(main, 'Export', 'Parquet'));
      const openRow = (scope: Locator) => () => scope.locator('[role=row].opens').first().click();
      await main.getByRole('tab', { name: 'Content' }).press('Enter');
      await visit('visits', openRow(main), () => visit('requests', openRow(top)));
    },
    async SQL() {
      await press(main, 'Run');
      await expect(main.getByRole('cell').first()).toBeVisible();
      await check('query result');
    },
    async Site() {
      const servers = main.getByRole('region', { name: 'Web servers' });
      await visit('application', click(main.getByRole('region', { name: 'Applications' }), 'Add'));
      await visit('server', click(servers, 'Add'));
      await winnow.answerFileDialogs(winnow.writeFile('applicationHost.config', applicationHost()));
      await visit('iis', click(servers, 'Read from IIS'));
      await visit('confirm', click(main, 'Remove site'));
    },
  };
  for (const name of PAGE_NAMES) {
    await winnow.goTo(name);
    await check(name);
    await onPages[name]?.();
  }

  await visit('addSite', click(page.locator('body'), 'Add site'));
  await visit('about', menu('About'), () => expect(top).toContainText(/Version \d.*better-sqlite3/s));
  await visit('deletion', menu('Data deletion'));
  await visit('reapply', menu('Apply current rules'));
  await visit('csvImport', menu('Transaction data import'), async () => {
    await winnow.answerFileDialogs(join(process.cwd(), 'assets', 'sample-orders.csv'));
    await press(top, 'Choose file…');
    await expect(button(top, 'Import')).toBeEnabled();
    await check('orders');
  });
  await winnow.answerFileDialogs(join(winnow.folder, 'settings.json'));
  await winnow.clickMenu('Export Site Settings');
  await expect(page.getByText('were exported')).toBeVisible();
  await check('notice');
  winnow.cli('exclude', 'add', 'host', '192.0.2.1');
  await visit('loadSettings', menu('Load Site Settings'));
  await visit('synchronize', menu('Configuration synchronization'));

  const tasks = [{ task: 'importLogs', sites: ['Sample site'], paths: [join(process.cwd(), 'assets', 'sample-logs')] }];
  await winnow.answerFileDialogs(
    winnow.writeFile('package.json', JSON.stringify({ format: 'winnow-package', version: 1, name: 'Nightly', tasks })),
  );
  await visit('package', menu('Open Package'), async () => {
    await expect(field(top, 'Name')).toHaveValue('Nightly');
    await visit('importTask', pick(top, 'Add task', 'Web server log import'));
    await visit('csvTask', pick(top, 'Add task', 'Transaction data import'));
    await visit('deletionTask', pick(top, 'Add task', 'Data deletion'));
    await press(top, 'Run');
    await visit('importResult', click(top, 'Details'));
    await check('package result');
  });

  expect(found).toEqual([]);
  expect([...visited]).toEqual(expect.arrayContaining(DIALOG_TYPES));
});
