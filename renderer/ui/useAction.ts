import { useState } from 'react';
import { messageOf } from '../../shared/errors.ts';

interface Action {
  busy: boolean;
  error: string | null;
  /** Resolves to whether `work` succeeded. */
  attempt: (work: () => unknown) => Promise<boolean>;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'attempt'>>({ busy: false, error: null });

  async function attempt(work: () => unknown): Promise<boolean> {
    if (state.busy) return false;
    setState({ busy: true, error: null });
    try {
      await work();
      setState({ busy: false, error: null });
      return true;
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
      return false;
    }
  }

  return { ...state, attempt };
}
