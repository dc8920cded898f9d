import type { AppEvent, CoreChannelName, Input, Reply } from '../../shared/contract/contract.ts';
import { messageOf } from '../../shared/errors.ts';

export type ToEngine =
  | { type: 'request'; id: number; name: CoreChannelName; input: Input<CoreChannelName> }
  /** Aborts every request that the process is working on. */
  | { type: 'cancel' };

export type FromEngine =
  | { type: 'reply'; id: number; reply: Reply<unknown> }
  | Extract<AppEvent, { type: 'progress' | 'exportProgress' | 'packageTask' }>;

export async function replyOf<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, message: messageOf(error) };
  }
}
