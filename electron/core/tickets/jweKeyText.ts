import { z } from 'zod';
import { UserError } from '../../../shared/errors.ts';
import { JWE_KEY_BYTES } from './storedKey.ts';

const jwkSchema = z.object({ kty: z.literal('oct'), k: z.string() });

function jwkBytes(text: string): Buffer {
  try {
    return Buffer.from(jwkSchema.parse(JSON.parse(text)).k, 'base64url');
  } catch {
    // The parsers' own messages quote the key.
    throw new UserError('A JWK must be valid JSON for one key, with "kty": "oct" and the key in "k".');
  }
}

function spelledBytes(text: string): Buffer[] {
  const joined = text.replace(/\s/g, '');
  return [
    ...(/^[\da-f]+$/i.test(joined) && joined.length % 2 === 0 ? [Buffer.from(joined, 'hex')] : []),
    ...(/^[\w+/-]+={0,2}$/.test(joined) ? [Buffer.from(joined, 'base64')] : []),
    Buffer.from(text),
  ];
}

/**
 * Each key that the text can stand for, in hex. The same 32 characters can be hex, base64 or the key itself, and
 * there is no need to ask: only the right reading passes a ticket's authentication.
 */
export function parseJweKey(pasted: string): string[] {
  if (/<machineKey\b/i.test(pasted)) throw new UserError('This is an ASP.NET machine key, not a JWE key.');
  const text = pasted.trim().replace(/^(["'])(.*)\1$/s, '$2');
  const readings = (/^\{\s*"/.test(text) ? [jwkBytes(text)] : spelledBytes(text)).filter(({ length }) =>
    JWE_KEY_BYTES.includes(length),
  );
  if (readings.length === 0) {
    throw new UserError('A JWE direct key is 16, 24, 32, 48 or 64 bytes, as hex, base64, plain text or a JWK.');
  }
  return readings.map((bytes) => bytes.toString('hex'));
}
