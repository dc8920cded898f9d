// The entry point of a utility process, which answers one lane's requests for one workspace.
import { dispatch } from '../core/dispatch.ts';
import { Workspace } from '../core/workspace.ts';
import { replyOf, type FromEngine, type ToEngine } from './messages.ts';

const directory = process.argv[2];
let workspace: Workspace | undefined;
let cancellation = new AbortController();

function send(message: FromEngine): void {
  process.parentPort.postMessage(message);
}

process.parentPort.on('message', async ({ data: message }: { data: ToEngine }) => {
  if (message.type === 'cancel') {
    cancellation.abort();
    cancellation = new AbortController();
    return;
  }
  const reply = await replyOf(() => {
    // Opened inside a request, so that a damaged workspace is reported to the window.
    workspace ??= new Workspace(directory);
    return dispatch(message.name, message.input, {
      workspace,
      signal: cancellation.signal,
      onProgress: (progress) => send({ type: 'progress', progress }),
      onExportProgress: (progress) => send({ type: 'exportProgress', progress }),
      onPackageTask: (index) => send({ type: 'packageTask', index }),
    });
  });
  send({ type: 'reply', id: message.id, reply });
});
