import type { CoreChannelName, Input, Output } from '../../shared/contract/contract.ts';
import { UserError } from '../../shared/errors.ts';
import { findByName, listNames } from '../../shared/names.ts';
import type { SiteConfig, SitePatch } from '../../shared/site.ts';
import { defaultWorkspaceDirectory } from '../core/defaultWorkspace.ts';
import { dispatch } from '../core/dispatch.ts';
import type { Context } from '../core/handler.ts';
import { Workspace } from '../core/workspace.ts';
import { UsageError } from './exitStatus.ts';
import { print, printJson, writeLines } from './output.ts';
import { pathArgument } from './pathArgument.ts';
import { formatTable, type Cell } from './table.ts';

export interface GlobalOptions {
  workspace?: string;
  site?: string;
  json?: boolean;
}

export { findByName };

/** One run of the command line. The workspace opens on first use, so help and wrong usage create nothing. */
export class Session {
  readonly #readOptions: () => GlobalOptions;
  #workspace: Workspace | undefined;

  constructor(readOptions: () => GlobalOptions) {
    this.#readOptions = readOptions;
  }

  get options(): GlobalOptions {
    return this.#readOptions();
  }

  /** The folder named by --workspace, if any. */
  get namedWorkspace(): string | undefined {
    const { workspace } = this.options;
    // An unset variable in a script must not turn the current folder into a workspace.
    if (workspace === '') throw new UsageError('--workspace is empty. Give it a folder.');
    return workspace && pathArgument(workspace);
  }

  get workspace(): Workspace {
    return (this.#workspace ??= new Workspace(this.namedWorkspace ?? defaultWorkspaceDirectory()));
  }

  call<Name extends CoreChannelName>(
    name: Name,
    input: Input<Name>,
    context: Partial<Context> = {},
  ): Promise<Output<Name>> {
    const { workspace } = this;
    return dispatch(name, input, { workspace, signal: new AbortController().signal, onProgress() {}, ...context });
  }

  /** The site named by --site, else the only one, which is created if there is none. */
  site(): Promise<SiteConfig> {
    return this.#atomically(() => this.#chooseSite());
  }

  /** For work on imported data, where a workspace without sites is most likely the wrong one. */
  async existingSite(): Promise<SiteConfig> {
    if ((await this.call('sites.list', {})).length === 0) throw new UserError('This workspace has no sites.');
    return this.site();
  }

  editSite(edit: (site: SiteConfig) => SitePatch | Promise<SitePatch>): Promise<SiteConfig> {
    return this.#atomically(async () => {
      const site = await this.#chooseSite();
      return this.call('sites.save', { siteId: site.id, patch: await edit(site) });
    });
  }

  /** A site that is created for work which fails, or for a dry run, is not kept. */
  withSite<Result>(work: (site: SiteConfig) => Promise<Result>, { dryRun = false } = {}): Promise<Result> {
    return this.#atomically(async () => work(await this.#chooseSite()), dryRun);
  }

  /** Prints the value with --json, else the lines. */
  report(value: unknown, ...lines: string[]): Promise<void> {
    return this.options.json ? printJson(value) : print(...lines);
  }

  list<Item>(items: Item[], header: string[], toRow: (item: Item) => Cell[]): Promise<void> {
    return this.options.json ? printJson(items) : writeLines(formatTable(header, items.map(toRow)));
  }

  close(): void {
    this.#workspace?.close();
  }

  async #chooseSite(): Promise<SiteConfig> {
    const sites = await this.call('sites.list', {});
    const name = this.options.site;
    if (name !== undefined) return this.call('sites.get', { siteId: findByName('site', sites, name).id });
    if (sites.length > 1) throw new UsageError(`There are several sites. Add --site with one of ${listNames(sites)}.`);
    if (sites.length === 1) return this.call('sites.get', { siteId: sites[0].id });
    return this.call('sites.add', { name: 'Default site', timeZone: 'UTC', classicFileTypes: false });
  }

  /** Commands that run side by side would otherwise overwrite each other's lists. */
  async #atomically<Result>(work: () => Promise<Result>, dryRun = false): Promise<Result> {
    const { admin } = this.workspace;
    if (admin.inTransaction) return work();
    admin.exec('BEGIN IMMEDIATE');
    try {
      const result = await work();
      if (!dryRun) admin.exec('COMMIT');
      return result;
    } finally {
      if (admin.inTransaction) admin.exec('ROLLBACK');
    }
  }
}
