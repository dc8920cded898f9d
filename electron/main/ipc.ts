import { ipcMain, type BrowserWindow } from 'electron';
import { contract, type ChannelName, type CoreChannelName, type Input } from '../../shared/contract/contract.ts';
import { parseInput } from '../../shared/validation.ts';
import { replyOf } from '../engine/messages.ts';
import { REQUEST_CHANNEL } from '../preload/ipcNames.ts';
import { appHandlers, type AppHandlers } from './appHandlers.ts';
import { refuseUnpickedFile } from './pickedFiles.ts';
import { PAGE_URL } from './security.ts';
import type { WorkspaceHost } from './workspaceHost.ts';

function isChannelName(name: unknown): name is ChannelName {
  return typeof name === 'string' && Object.hasOwn(contract, name);
}

/** The one entry for the window's requests. */
export function answerRequests(window: BrowserWindow, host: WorkspaceHost): void {
  const handlers = appHandlers(window, host);
  ipcMain.handle(REQUEST_CHANNEL, (event, name: unknown, rawInput: unknown) =>
    replyOf(() => {
      const frame = event.senderFrame;
      if (frame !== window.webContents.mainFrame || frame.url !== PAGE_URL)
        throw new Error('Only the main window may ask.');
      if (!isChannelName(name) || contract[name].lane === 'backup') throw new Error('There is no such request.');
      const { lane, input: schema } = contract[name];
      const input = parseInput(schema, rawInput);
      refuseUnpickedFile(name, input);
      if (lane === 'main') return (handlers[name as keyof AppHandlers] as (input: unknown) => unknown)(input);
      return host.engines[lane].request(name as CoreChannelName, input as Input<CoreChannelName>);
    }),
  );
}
