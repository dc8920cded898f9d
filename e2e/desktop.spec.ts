import { expect } from '@playwright/test';
import { existsSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { longLog, SHOP_LOG } from './logs.ts';
import { button, group, openImport } from './steps.ts';
import { BUILT, test, Winnow } from './winnow.ts';

const bounds = (winnow: Winnow) =>
  winnow.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
const status = (winnow: Winnow) => winnow.page.locator('footer');

test('a workspace has one window, which comes back as it was left; a damaged one is refused', async ({ winnow }) => {
  const second = join(winnow.folder, 'R&D café');
  await winnow.answerFileDialogs(second);
  await winnow.clickMenu('New Workspace');
  await expect(status(winnow)).toContainText(second);

  await test.step('a second launch brings the window forward', async () => {
    await winnow.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
    await winnow.launchAgain('--workspace', `${second}/.`);
    await expect
      .poll(() => winnow.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isVisible()))
      .toBe(true);
  });

  await test.step('another workspace opens beside it, and cannot be switched to meanwhile', async () => {
    const beside = Object.assign(new Winnow(), { userData: winnow.userData });
    await beside.launch({ args: ['--workspace', winnow.workspace] });
    const asked = winnow.app.evaluate(
      ({ app }) => new Promise((resolve) => app.once('second-instance', () => resolve(true))),
    );
    await beside.answerFileDialogs(second);
    await beside.clickMenu('Open Workspace');
    expect(await asked).toBe(true);
    await expect(status(beside)).toContainText(winnow.workspace);
    await beside.app.close();
    rmSync(beside.folder, { recursive: true });
  });

  await test.step('the last workspace and the size come back, on the screen', async () => {
    await winnow.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setBounds({ x: 9000, y: 40, width: 1024, height: 700 }),
    );
    await winnow.app.close();
    truncateSync(join(winnow.workspace, 'warehouse.db'), 0);
    await winnow.launch({ args: [], shows: winnow.workspace });
    const area = await winnow.app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
    expect(await bounds(winnow)).toMatchObject({ x: area.x + area.width - 1024, width: 1024, height: 700 });
  });

  await expect(winnow.page.getByRole('alert')).toContainText('cut off');
  await winnow.answerFileDialogs(winnow.folder);
  await button(winnow.page, 'Open another workspace').click();
  await expect.poll(() => winnow.messages()).toContain('is not a workspace');
  await winnow.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!.getMenuItemById('recent')!.submenu!.items[0].click(),
  );
  await expect(status(winnow)).toContainText(second);
  await expect(button(winnow.page, 'Try the sample logs')).toBeVisible();
});

test('in mid-import, the task bar shows progress, a backup works, and leaving is asked about', async ({ winnow }) => {
  const bar = await winnow.app.evaluateHandle(({ BrowserWindow }) => {
    const shown: number[] = [];
    BrowserWindow.getAllWindows()[0].setProgressBar = (fraction) => void shown.push(fraction);
    return shown;
  });
  const other = join(winnow.folder, 'other');
  const dialog = await openImport(winnow, winnow.writeFile('long.log', longLog(1_000_000)));
  await winnow.answerMessageBoxes(1);
  await button(dialog, 'Import').click();
  await expect(group(dialog, 'Lines').getByText(/^[1-9]/)).toBeVisible({ timeout: 30_000 });
  await winnow.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  expect(await winnow.messages()).toContain('A task is still running');

  await winnow.answerMessageBoxes(1);
  await winnow.answerFileDialogs(other);
  await winnow.clickMenu('New Workspace');
  await expect.poll(() => winnow.messages()).toContain('A task is still running');
  expect(existsSync(other)).toBe(false);

  const backup = join(winnow.folder, 'backup');
  await winnow.answerFileDialogs(backup);
  await winnow.clickMenu('Back Up Workspace');
  await expect.poll(() => winnow.messages(), { timeout: 30_000 }).toContain('was backed up');
  await expect(status(winnow)).toContainText(winnow.workspace);

  await winnow.answerMessageBoxes(0);
  await winnow.answerFileDialogs(backup);
  await winnow.clickMenu('Open Workspace');
  await expect(status(winnow)).toContainText(backup);
  await expect.poll(async () => (await bar.jsonValue()).at(-1)).toBe(-1);
  expect((await bar.jsonValue()).some((fraction) => fraction > 0 && fraction < 1)).toBe(true);
});

test('failed processes are reported and come back, and nothing goes to the network', async ({ winnow }) => {
  const netLog = join(winnow.folder, 'net.json');
  await winnow.app.close();
  await winnow.launch({ args: ['--workspace', winnow.workspace, `--log-net-log=${netLog}`] });
  await winnow.dropFiles(winnow.writeFile('shop.log', SHOP_LOG));
  const dialog = winnow.dialog('Import Web Server Logs');
  await button(dialog, 'Import').click();
  await button(dialog, 'Close').click();

  await winnow.app.evaluate(({ app }) =>
    process.kill(app.getAppMetrics().find(({ name }) => name === 'Winnow desk')!.pid, 'SIGKILL'),
  );
  await expect(winnow.page.getByText('stopped unexpectedly')).toBeVisible();
  await winnow.clickMenu('Crawlers');
  await expect(winnow.page.getByRole('main').getByRole('gridcell').first()).toBeVisible();

  // Playwright cannot follow a page into its next process.
  await winnow.app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()));
  });
  expect(await winnow.messages()).toContain('window stopped unexpectedly');
  const text = () =>
    winnow.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    );
  await expect.poll(text).toContain('Warehouse in sync');

  await winnow.app.close();
  const log = readFileSync(netLog, 'utf8');
  expect(log).toContain('"events"');
  expect(log.slice(log.indexOf('"events"')).match(/"(url|host|address|address_list)":.{60}/g)).toBeNull();
  // Chromium's log does not see Node's sockets, so the processes must have no means to open one.
  const opensSockets =
    /(from |import\(|require\()["'](node:)?(https?|http2|net|tls|dgram|dns)["']|\bnew WebSocket\(|\bnode_http\b/;
  const statusNames = /let node_http = require\("node:http"\)|node_http\.STATUS_CODES/g;
  const codeOf = (name) => readFileSync(join(BUILT, name), 'utf8').replace(statusNames, '');
  expect(readdirSync(BUILT).filter((name) => opensSockets.test(codeOf(name)))).toEqual([]);
  await winnow.launch();
});
