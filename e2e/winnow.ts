import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const ELECTRON = process.env.WINNOW_ELECTRON!;
const BUILT = resolve(process.env.WINNOW_DIST ?? 'dist', 'node');

/** The real app, with a workspace and a user-data folder of its own. */
export class Winnow {
  readonly folder = mkdtempSync(join(tmpdir(), 'winnow-e2e-'));
  readonly workspace = join(this.folder, 'workspace');
  /** Uncaught errors and console errors, which include breaches of the content security policy. */
  readonly pageErrors: string[] = [];
  app!: ElectronApplication;
  page!: Page;

  async launch() {
    this.app = await _electron.launch({
      executablePath: ELECTRON,
      args: [
        join(BUILT, 'main.js'),
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        `--user-data-dir=${join(this.folder, 'user-data')}`,
        '--lang=en-US',
        '--workspace',
        this.workspace,
      ],
    });
    this.page = await this.app.firstWindow();
    this.page.on('pageerror', (error) => this.pageErrors.push(error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.pageErrors.push(message.text()));
    await expect(this.page.getByRole('contentinfo')).toContainText('sync');
  }

  async restart() {
    await this.app.close();
    await this.launch();
  }

  writeFile(name: string, content: string | Uint8Array) {
    const path = join(this.folder, name);
    writeFileSync(path, content);
    return path;
  }

  /** Native file dialogs answer with these paths from now on. */
  async answerFileDialogs(...filePaths: string[]) {
    await this.app.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0] });
    }, filePaths);
  }

  async dropFiles(...files: string[]) {
    const devTools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devTools.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
    }
  }

  async clickMenu(label: string) {
    await this.app.evaluate(({ Menu }, label) => {
      const items = Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu?.items ?? []);
      items.find((item) => item.label.startsWith(label))!.click();
    }, label);
  }

  /** Runs the built command line on the same workspace, and returns what it prints. */
  cli(...args: string[]) {
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', WINNOW_WORKSPACE: this.workspace };
    return execFileSync(ELECTRON, [join(BUILT, 'cli.js'), ...args], { env, encoding: 'utf8', stdio: 'pipe' });
  }

  /** Through the command line, because the Node that runs Playwright may be too old for better-sqlite3. */
  sql(query: string): Record<string, unknown>[] {
    return JSON.parse(this.cli('sql', query, '--json'));
  }

  dialog(name: string) {
    return this.page.getByRole('dialog', { name, exact: true });
  }

  async goTo(pageName: string) {
    await this.page.getByRole('navigation').getByRole('button', { name: pageName }).click();
  }
}

export const test = base.extend<{ winnow: Winnow }>({
  winnow: async ({}, use) => {
    const winnow = new Winnow();
    await winnow.launch();
    await use(winnow);
    await winnow.app.close();
    rmSync(winnow.folder, { recursive: true, force: true });
    expect(winnow.pageErrors).toEqual([]);
  },
});
