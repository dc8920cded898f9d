import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const ELECTRON = process.env.WINNOW_ELECTRON!;
export const BUILT = resolve(process.env.WINNOW_DIST ?? 'dist', 'node');

/** The real app, with a workspace and a user-data folder of its own. */
export class Winnow {
  readonly folder = mkdtempSync(join(tmpdir(), 'winnow-e2e-'));
  readonly workspace = join(this.folder, 'workspace');
  userData = join(this.folder, 'user-data');
  /** Uncaught errors and console errors, which include breaches of the content security policy. */
  readonly pageErrors: string[] = [];
  /** The executable and its first arguments. */
  program = [ELECTRON, join(BUILT, 'main.js')];
  app!: ElectronApplication;
  page!: Page;

  async launch({ args = ['--workspace', this.workspace], shows = 'sync' } = {}) {
    this.app = await _electron.launch({ executablePath: this.program[0], args: this.#switches(args) });
    await this.answerMessageBoxes(0);
    this.page = await this.app.firstWindow();
    this.page.on('pageerror', (error) => this.pageErrors.push(error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.pageErrors.push(message.text()));
    await expect(this.page.getByRole('contentinfo')).toContainText(shows);
  }

  /** Starts the app a second time, and waits for that process to end. */
  async launchAgain(...args: string[]) {
    await promisify(execFile)(this.program[0], this.#switches(args), { timeout: 30_000 });
  }

  #switches(args: string[]) {
    return [
      ...this.program.slice(1),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      `--user-data-dir=${this.userData}`,
      '--lang=en-US',
      ...args,
    ];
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

  /** Native message boxes are answered with this button from now on, and their texts kept for `messages`. */
  async answerMessageBoxes(response: number) {
    await this.app.evaluate(({ dialog }, response) => {
      const messages: string[] = [];
      const answer = (...args: unknown[]) => {
        const { message, detail } = args.at(-1) as { message: string; detail?: string };
        messages.push(`${message} ${detail}`);
        return response;
      };
      dialog.showMessageBoxSync = answer;
      dialog.showMessageBox = async (...args: unknown[]) => ({ response: answer(...args), checkboxChecked: false });
      Object.assign(globalThis, { messages });
    }, response);
  }

  messages() {
    return this.app.evaluate(() => (globalThis as unknown as { messages: string[] }).messages.join('\n'));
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
    const env = { ...process.env, WINNOW_WORKSPACE: this.workspace };
    return execFileSync(process.execPath, [join(BUILT, 'cli.cjs'), ...args], { env, encoding: 'utf8', stdio: 'pipe' });
  }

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
