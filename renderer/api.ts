import type { Bridge, ChannelName, Input, Output } from '../shared/contract/contract.ts';

export const bridge = (window as unknown as { winnow: Bridge }).winnow;

export async function request<Name extends ChannelName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const reply = await bridge.request(name, input);
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
}
