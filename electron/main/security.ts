import { app, protocol, type Session, type WebContents } from 'electron';
import { readFile } from 'node:fs/promises';
import { builtPath } from './appFiles.ts';

const SCHEME = 'winnow';
export const PAGE_URL = `${SCHEME}://app/index.html`;
const OWN_FILE = new RegExp(`^${SCHEME}://app/(index\\.html|assets/[\\w.-]+\\.js)$`);

/** Pages come from a scheme of their own, because one from file:// could read any file. */
async function serve({ url }: Request): Promise<Response> {
  const name = OWN_FILE.exec(url)?.[1];
  if (!name) return new Response(null, { status: 404 });
  const headers = { 'Content-Type': name.endsWith('.js') ? 'text/javascript' : 'text/html' };
  return new Response(await readFile(builtPath('renderer', name), 'utf8'), { headers });
}

function lockDownSession(session: Session): void {
  session.protocol.handle(SCHEME, serve);
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !OWN_FILE.test(url) }));
  // The spell checker would download dictionaries.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
}

function lockDownContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-frame-navigate', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
}

/** Any page may load Winnow's own files and nothing else. To be called before the app is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  // Chromium would otherwise look for the network's proxy settings.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', lockDownSession);
  app.on('web-contents-created', (_event, contents) => lockDownContents(contents));
}
