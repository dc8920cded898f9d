import { expect } from '@playwright/test';
import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expectToOpenWindow, expectToWorkWithoutDisplay, run, test } from './installed.ts';
import { longLog } from './logs.ts';
import { button, expectCounts, openImport } from './steps.ts';
import { Winnow } from './winnow.ts';

const SHIPPED = [
  /^(package\.json|LICENSE)$/,
  /^bin\/\w+\.js$/,
  /^assets\/(icon\.png|sample-)/,
  /^dist\/(third-party-licences\.txt|(node|preload|renderer)\/.+\.(c?js|html|css))$/,
  /^node_modules\/better-sqlite3\/(LICENSE|package\.json|lib\/.+\.js)$/,
  /^node_modules\/@node-rs\/crc32(-linux-\w+-gnu)?\/[\w.-]+$/,
];

test.skip(process.platform !== 'linux', "The paths are those of Linux's package.");

test('the packaged app holds only what it needs, and imports from its window and its command line', async ({
  folder,
}) => {
  test.setTimeout(180_000);
  run('.', process.execPath, 'scripts/package.ts', folder);
  const unpacked = join(folder, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);

  await test.step('contents', () => {
    const app = join(unpacked, 'resources/app');
    const files = readdirSync(app, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name).slice(app.length + 1));
    expect(files.filter((file) => !SHIPPED.some((pattern) => pattern.test(file)))).toEqual([
      `node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`,
    ]);
    expect(files).toEqual(expect.arrayContaining(['LICENSE', 'dist/third-party-licences.txt']));
    expect(readdirSync(join(unpacked, 'resources'))).toEqual(['app']);
  });

  await test.step('the command line, through a link and with no Node on the PATH', async () => {
    const tools = join(folder, 'tools');
    mkdirSync(tools);
    symlinkSync(join(unpacked, 'bin/winnow'), join(tools, 'winnow'));
    for (const tool of ['dirname', 'readlink'])
      symlinkSync(run('.', 'sh', '-c', `command -v ${tool}`).trim(), join(tools, tool));
    expectToWorkWithoutDisplay(folder, ['winnow'], tools);
    await expectToOpenWindow(folder, join(tools, 'winnow'));
  });

  const winnow = new Winnow();
  winnow.program = [join(unpacked, 'winnow-desktop')];
  await winnow.launch();
  try {
    expect(await winnow.app.evaluate(({ app }) => app.isPackaged)).toBe(true);
    await button(winnow.page, 'Try the sample logs').click();
    const sample = winnow.dialog('Import Web Server Logs');
    await button(sample, 'Import').click();
    await expect(sample).toContainText('Completed');
    expect(winnow.sql('SELECT count(*) AS n FROM RequestLog')[0].n).toBeGreaterThan(100);
    await winnow.page.keyboard.press('Enter');
    await expect(sample).toBeHidden();

    // Long enough to be shared among worker threads.
    const dialog = await openImport(winnow, winnow.writeFile('long.log', longLog(200_000)));
    await button(dialog, 'Import').click();
    await expectCounts(dialog, { 'Lines read': 200_000 });
    expect(winnow.pageErrors).toEqual([]);
  } finally {
    await winnow.app.close();
    rmSync(winnow.folder, { recursive: true, force: true });
  }
});
