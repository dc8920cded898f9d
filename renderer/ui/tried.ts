import { messageOf } from '../../shared/errors.ts';

export function tried<Value>(work: () => Value): { value?: Value; problem?: string } {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
