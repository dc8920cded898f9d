import { expect } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { longLog } from './logs.ts';
import { button, group, openImport } from './steps.ts';
import { test } from './winnow.ts';

test('the window is isolated, stays on its page and reaches no server', async ({ winnow }) => {
  const { app, page } = winnow;
  const preferences = await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    return { ...webContents.getLastWebPreferences(), spellcheck: webContents.session.isSpellCheckerEnabled() };
  });
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  });
  expect(await page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined']);

  expect(await page.evaluate(`winnow.request('no.such', {})`)).toEqual({
    ok: false,
    message: 'There is no such request.',
  });
  expect(await page.evaluate(`winnow.request('sites.get', { siteId: 'one' })`)).toEqual({
    ok: false,
    message: expect.stringContaining('siteId'),
  });
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

  let connections = 0;
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const ownUrl = page.url();
  const attempts = await page.evaluate(async (url) => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.inlineRan = true' }));
    const fetched = await fetch(url, { mode: 'no-cors' }).then(
      () => true,
      () => false,
    );
    const opened = window.open(url) !== null;
    return { fetched, opened, inlineRan: 'inlineRan' in window };
  }, url);
  expect(attempts).toEqual({ fetched: false, opened: false, inlineRan: false });
  const navigationPrevented = await app.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    return new Promise((resolve) => {
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    });
  }, url);
  expect(navigationPrevented).toBe(true);
  expect({ url: page.url(), windows: app.windows().length, connections }).toEqual({
    url: ownUrl,
    windows: 1,
    connections: 0,
  });
  server.close();
  expect(winnow.pageErrors.splice(0).join()).toContain('Content Security Policy');
});

test('an import whose process dies says so, and can be run again', async ({ winnow }) => {
  const lines = 600_000;
  const dialog = await openImport(winnow, winnow.writeFile('long.log', longLog(lines)));
  await button(dialog, 'Import').click();
  await expect(group(dialog, 'Lines a second')).toBeVisible();
  await winnow.app.evaluate(({ app }) => {
    process.kill(app.getAppMetrics().find(({ name }) => name === 'Winnow task')!.pid, 'SIGKILL');
  });
  await expect(dialog).toContainText('stopped unexpectedly');
  await button(dialog, 'Import').click();
  await expect(dialog).toContainText('Completed', { timeout: 60_000 });
  expect(winnow.sql('SELECT count(*) AS requests FROM RequestLog')).toEqual([{ requests: lines }]);
});
