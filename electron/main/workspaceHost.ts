import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Lane } from '../../shared/contract/channel.ts';
import type { AppEvent } from '../../shared/contract/contract.ts';
import { UserError } from '../../shared/errors.ts';
import { EngineProcess } from './engineProcess.ts';

type Engines = Record<Exclude<Lane, 'main'>, EngineProcess>;

const CANCEL_GRACE_MILLISECONDS = 3000;

async function killAll(engines: Engines): Promise<void> {
  await Promise.all(Object.values(engines).map((engine) => engine.kill()));
}

/** The open workspace, as the main process knows it: a folder and the processes that work in it. */
export class WorkspaceHost {
  directory: string;
  engines: Engines;
  readonly #emit: (event: AppEvent) => void;

  constructor(directory: string, emit: (event: AppEvent) => void) {
    this.#emit = emit;
    this.directory = resolve(directory);
    this.engines = this.#enginesFor(this.directory);
  }

  /** The current workspace stays open if the other cannot be read. */
  async switchTo(directory: string): Promise<void> {
    if (this.engines.task.isBusy) throw new UserError('A task is running. Let it finish, or cancel it, first.');
    const engines = this.#enginesFor(directory);
    try {
      await engines.desk.request('sites.list', {});
    } catch (error) {
      void killAll(engines);
      throw error;
    }
    void killAll(this.engines);
    this.directory = directory;
    this.engines = engines;
    engines.task.start();
    this.#emit({ type: 'workspaceChanged' });
  }

  /** Gives a running task the time to record that it was cancelled. */
  async close(): Promise<void> {
    await Promise.race([this.engines.task.cancel(), setTimeout(CANCEL_GRACE_MILLISECONDS)]);
    await Promise.race([killAll(this.engines), setTimeout(CANCEL_GRACE_MILLISECONDS)]);
  }

  #enginesFor(directory: string): Engines {
    const engine = (lane: Lane): EngineProcess => new EngineProcess(lane, directory, this.#emit);
    return {
      desk: engine('desk'),
      query: engine('query'),
      task: engine('task'),
      sql: engine('sql'),
      parquet: engine('parquet'),
    };
  }
}
