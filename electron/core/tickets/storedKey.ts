import { z } from 'zod';

export const AES_KEY_BYTES = [16, 24, 32];
export const JWE_KEY_BYTES = [16, 24, 32, 48, 64];

const hex = z.string().regex(/^(?:[\da-f]{2})+$/);
const hexOf = (sizes: number[]): z.ZodString => hex.refine((text) => sizes.includes(text.length / 2));
const common = { name: z.string(), addedAt: z.int() };

export const storedKeySchema = z.discriminatedUnion('kind', [
  z.object({ ...common, kind: z.literal('machineKey'), validationKey: hex, decryptionKey: hexOf(AES_KEY_BYTES) }),
  z.object({ ...common, kind: z.literal('jwe'), readings: z.array(hexOf(JWE_KEY_BYTES)).min(1), claim: z.string() }),
]);

/** A key of a ring, with its secrets in lower-case hex. */
export type StoredKey = z.infer<typeof storedKeySchema>;
export type MachineKey = Record<'validationKey' | 'decryptionKey', string>;
