import { useEffect, useState } from 'react';
import type { ChannelName, Input, Output } from '../../shared/contract/contract.ts';
import { messageOf } from '../../shared/errors.ts';
import { request } from '../api.ts';
import { useApp } from './store.ts';

export interface Answer<Value> {
  /** The last answer, which stays while the next is on its way. */
  value?: Value;
  error?: string;
  loading: boolean;
}

/** Asks whenever the input or the workspace's data changes; with a null input, asks nothing. */
export function useRequest<Name extends ChannelName>(name: Name, input: Input<Name> | null): Answer<Output<Name>> {
  const revision = useApp((state) => state.revision);
  const inputText = input && JSON.stringify(input);
  const question = `${revision} ${name} ${inputText}`;
  const [answer, setAnswer] = useState<{ question: string; value?: Output<Name>; error?: string }>();

  useEffect(() => {
    if (inputText === null) return;
    let current = true;
    request(name, JSON.parse(inputText)).then(
      (value) => current && setAnswer({ question, value }),
      (error) => current && setAnswer({ question, error: messageOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [name, inputText, question]);

  if (inputText === null) return { loading: false };
  return { value: answer?.value, error: answer?.error, loading: answer?.question !== question };
}
