import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { CoreChannelName, Input, Output } from '../../../shared/contract/contract.ts';
import type { SiteConfig, SitePatch } from '../../../shared/site.ts';
import { dispatch } from '../dispatch.ts';
import type { Context } from '../handler.ts';
import { Workspace } from '../workspace.ts';

export function temporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'winnow-test-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** A real workspace, with a folder for files beside it; both go when the test ends. */
export class TestWorkspace {
  readonly directory = temporaryDirectory();
  readonly workspace = new Workspace(join(this.directory, 'workspace'));

  constructor() {
    onTestFinished(() => this.workspace.close());
  }

  call<Name extends CoreChannelName>(
    name: Name,
    input: Input<Name>,
    context: Partial<Context> = {},
  ): Promise<Output<Name>> {
    const { workspace } = this;
    return dispatch(name, input, { workspace, signal: new AbortController().signal, onProgress() {}, ...context });
  }

  async addSite(patch: SitePatch = {}): Promise<SiteConfig> {
    const site = await this.call('sites.add', { name: patch.name ?? 'Shop', timeZone: 'UTC', classicFileTypes: false });
    return this.call('sites.save', { siteId: site.id, patch });
  }

  write(name: string, content: string | Uint8Array): string {
    const path = join(this.directory, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  rows(sql: string): unknown[] {
    return this.workspace.warehouse.prepare(sql).all();
  }

  /** The first column of each row. */
  values(sql: string): unknown[] {
    return this.workspace.warehouse.prepare(sql).pluck().all();
  }
}
