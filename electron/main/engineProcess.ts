import { utilityProcess, type UtilityProcess } from 'electron';
import { once } from 'node:events';
import { join } from 'node:path';
import type { AppEvent, CoreChannelName, Input } from '../../shared/contract/contract.ts';
import { removeDrafts } from '../core/exports/drafts.ts';
import type { FromEngine, ToEngine } from '../engine/messages.ts';

/** With these, an import spends less time collecting garbage and getting memory. */
const TASK_HEAP = '--js-flags=--initial-old-space-size=100 --max-semi-space-size=8 --managed-zone-memory';

/** One lane's utility process. It starts on the first request, and again on the first after it has died. */
export class EngineProcess {
  readonly #lane: string;
  readonly #directory: string;
  readonly #emit: (event: AppEvent) => void;
  readonly #pending = new Map<number, PromiseWithResolvers<unknown> & { input: object }>();
  #child: UtilityProcess | null = null;
  #processId: number | undefined;
  #nextId = 0;
  #isEnding = false;

  constructor(lane: string, directory: string, emit: (event: AppEvent) => void) {
    this.#lane = lane;
    this.#directory = directory;
    this.#emit = emit;
  }

  get isBusy(): boolean {
    return this.#pending.size > 0;
  }

  start(): UtilityProcess {
    this.#child ??= utilityProcess
      .fork(join(import.meta.dirname, 'engine.cjs'), [this.#directory], {
        serviceName: `Winnow ${this.#lane}`,
        execArgv: this.#lane === 'task' ? [TASK_HEAP] : [],
      })
      .on('spawn', () => (this.#processId = this.#child?.pid))
      .on('message', (message: FromEngine) => this.#receive(message))
      .on('exit', (code) => this.#failPending(code));
    return this.#child;
  }

  request(name: CoreChannelName, input: Input<CoreChannelName>): Promise<unknown> {
    const id = this.#nextId++;
    const answer = Promise.withResolvers<unknown>();
    this.start().postMessage({ type: 'request', id, name, input } satisfies ToEngine);
    this.#pending.set(id, { ...answer, input });
    return answer.promise;
  }

  /** Resolves when the requests under way have ended. */
  async cancel(): Promise<void> {
    this.#child?.postMessage({ type: 'cancel' } satisfies ToEngine);
    await Promise.allSettled([...this.#pending.values()].map(({ promise }) => promise));
  }

  /** Resolves when the process has gone, and with it any file that it had half written. */
  async kill(): Promise<void> {
    const child = this.#child;
    if (!child) return;
    this.#isEnding = true;
    if (child.pid === undefined) child.once('spawn', () => child.kill());
    else child.kill();
    await once(child, 'exit');
  }

  #receive(message: FromEngine): void {
    if (message.type !== 'reply') return this.#emit(message);
    const answer = this.#pending.get(message.id);
    this.#pending.delete(message.id);
    if (message.reply.ok) answer?.resolve(message.reply.value);
    else answer?.reject(new Error(message.reply.message));
  }

  #failPending(exitCode: number): void {
    const error = new Error(
      `Winnow's background process stopped unexpectedly (code ${exitCode}). What was saved is intact. Try again.`,
    );
    if (!this.isBusy && !this.#isEnding) {
      const message = `Winnow's background process stopped unexpectedly (code ${exitCode}), and starts again when it is needed. Nothing was lost.`;
      this.#emit({ type: 'engineFailed', message });
    }
    this.#child = null;
    this.#isEnding = false;
    for (const { input, reject } of this.#pending.values()) {
      if ('file' in input && this.#processId) removeDrafts(String(input.file), this.#processId);
      reject(error);
    }
    this.#pending.clear();
  }
}
