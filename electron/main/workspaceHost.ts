import { setTimeout } from 'node:timers/promises';
import type { Lane } from '../../shared/contract/channel.ts';
import type { AppEvent } from '../../shared/contract/contract.ts';
import { EngineProcess } from './engineProcess.ts';
import { lockWorkspace, realFolder } from './instanceLock.ts';

type Engines = Record<Exclude<Lane, 'main'>, EngineProcess>;

const CANCEL_GRACE_MILLISECONDS = 3000;

/** Gives a running task the time to record that it was cancelled, and a backup to remove its half-made copy. */
async function stop(engines: Engines): Promise<void> {
  const withinGrace = (work: Promise<void>[]): Promise<unknown> =>
    Promise.race([Promise.all(work), setTimeout(CANCEL_GRACE_MILLISECONDS)]);
  await withinGrace([engines.task.cancel(), engines.backup.cancel()]);
  await withinGrace(Object.values(engines).map((engine) => engine.kill()));
}

/** The open workspace, as the main process knows it: a folder and the processes that work in it. */
export class WorkspaceHost {
  directory: string;
  engines: Engines;
  readonly #emit: (event: AppEvent) => void;
  readonly #onOpened: (directory: string) => void;

  constructor(directory: string, emit: (event: AppEvent) => void, onOpened: (directory: string) => void) {
    this.#emit = emit;
    this.#onOpened = onOpened;
    this.directory = directory;
    this.engines = this.#enginesFor(directory);
  }

  /** What closing the workspace would cut short. */
  get runningWork(): string | null {
    const { task, backup, parquet } = this.engines;
    if (task.isBusy) return 'A task';
    if (backup.isBusy) return 'A backup';
    return parquet.isBusy ? 'An export' : null;
  }

  start(): void {
    const { directory } = this;
    this.engines.desk.request('sites.list', {}).then(
      () => this.#onOpened(directory),
      // The page asks too, and shows why the workspace cannot be read.
      () => {},
    );
  }

  /** The current workspace stays open if the other cannot be read, or has a window of its own. */
  async switchTo(directory: string, mayStopWork: () => boolean): Promise<void> {
    if (realFolder(directory) === realFolder(this.directory)) return this.#emit({ type: 'menu', command: 'refresh' });
    if (!mayStopWork()) return;
    const engines = this.#enginesFor(directory);
    try {
      await engines.desk.request('sites.list', {});
      if (!lockWorkspace(directory)) return void lockWorkspace(this.directory);
      await stop(this.engines);
      this.directory = directory;
      this.engines = engines;
    } finally {
      if (this.engines !== engines) void stop(engines);
    }
    engines.task.start();
    this.#emit({ type: 'workspaceChanged' });
    this.#onOpened(directory);
  }

  close(): Promise<void> {
    return stop(this.engines);
  }

  #enginesFor(directory: string): Engines {
    const engine = (lane: Lane): EngineProcess => new EngineProcess(lane, directory, this.#emit);
    return {
      desk: engine('desk'),
      query: engine('query'),
      task: engine('task'),
      sql: engine('sql'),
      parquet: engine('parquet'),
      backup: engine('backup'),
    };
  }
}
