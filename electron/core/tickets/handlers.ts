import type { KeyChange, keyChannels, KeyInfo } from '../../../shared/contract/keys.ts';
import { readSite } from '../admin/sites.ts';
import type { Handlers } from '../handler.ts';
import type { Workspace } from '../workspace.ts';
import { applyKeyChanges } from './changes.ts';
import { parseJweKey } from './jweKeyText.ts';
import { readKeys, writeKeys } from './keyFile.ts';
import { formsCookieName, parseMachineKey } from './machineKeyText.ts';
import type { StoredKey } from './storedKey.ts';
import { testCookie } from './testCookie.ts';

function changedKeys(workspace: Workspace, siteId: number, changes?: KeyChange[]): StoredKey[] {
  return applyKeyChanges(readKeys(workspace, readSite(workspace.admin, siteId).id), changes);
}

function withoutSecrets(key: StoredKey): KeyInfo {
  return { name: key.name, kind: key.kind, claim: key.kind === 'jwe' ? key.claim : null, addedAt: key.addedAt };
}

export const keyHandlers: Handlers<typeof keyChannels> = {
  'keys.list': ({ siteId, changes }, { workspace }) => changedKeys(workspace, siteId, changes).map(withoutSecrets),
  // The transaction stores nothing. Its lock keeps two processes from overwriting each other's keys.
  'keys.save': ({ siteId, changes }, { workspace }) =>
    workspace.admin
      .transaction(() => {
        const keys = changedKeys(workspace, siteId, changes);
        writeKeys(workspace, siteId, keys);
        return keys.map(withoutSecrets);
      })
      .immediate(),
  'keys.check': ({ kind, text }) => {
    (kind === 'jwe' ? parseJweKey : parseMachineKey)(text);
    return { cookieName: kind === 'jwe' ? null : formsCookieName(text) };
  },
  'keys.test': ({ siteId, changes, cookie }, { workspace }) =>
    testCookie(cookie, changedKeys(workspace, siteId, changes)),
};
