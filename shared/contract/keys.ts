import { z } from 'zod';
import { ofSite, returning } from './channel.ts';

// Keys and cookies go in through these channels. No reply, and no message, holds any part of one.

export const MAX_PASTED_MEGABYTES = 4;
export const KEY_KIND_LABELS = { machineKey: 'ASP.NET machine key', jwe: 'JWE direct key' };
export const DEFAULT_CLAIM = 'sub';

const pasted = z.string().max(MAX_PASTED_MEGABYTES * 2 ** 20, `It is larger than ${MAX_PASTED_MEGABYTES} MB.`);
const kind = z.enum(['machineKey', 'jwe']);
const name = z.string();
const claim = z.string().trim().min(1, 'Name the claim that holds the user ID.').max(256).optional();

const keyChange = z.discriminatedUnion('action', [
  z.object({ action: z.literal('add'), name, kind, text: pasted, claim }),
  z.object({ action: z.literal('edit'), name, newName: name.optional(), claim }),
  z.object({ action: z.literal('remove'), name }),
]);
const withChanges = ofSite.extend({ changes: z.array(keyChange).optional() });

export type KeyKind = z.infer<typeof kind>;
export type KeyChange = z.infer<typeof keyChange>;

export interface KeyInfo {
  /** The label. */
  name: string;
  kind: KeyKind;
  /** Of a JWE key: the claim that holds the user ID. */
  claim: string | null;
  /** Seconds since 1970. */
  addedAt: number;
}

export interface CookieTest {
  registeredId: string | null;
  /** The label of the key that opened it. */
  key: string | null;
  /** Known only when the ticket was given as name=value, and opened. */
  cookieName: string | null;
  message: string;
}

export const keyChannels = {
  /** The ring as it would be after the changes. */
  'keys.list': returning<KeyInfo[]>()('desk', withChanges),
  /** Makes all the changes, or none. */
  'keys.save': returning<KeyInfo[]>()('desk', withChanges),
  /** Refuses a text that holds no usable key; else gives the cookie that its tickets are likely to be in. */
  'keys.check': returning<{ cookieName: string | null }>()('desk', z.object({ kind, text: pasted })),
  'keys.test': returning<CookieTest>()('desk', withChanges.extend({ cookie: pasted })),
};
