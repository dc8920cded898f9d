import { createDecipheriv, createHmac, createSecretKey, timingSafeEqual, type KeyObject } from 'node:crypto';
import type { MachineKey } from './storedKey.ts';

// Both modes end in an HMAC of all that comes before it, which is AES-CBC:
//   Framework20SP2  AES(zero IV; as many random bytes as the key has, ticket, inner HMAC), with the keys as they are
//   Framework45     IV, AES(ticket), with keys derived for the purpose

const BLOCK_BYTES = 16;
const ZERO_IV = Buffer.alloc(BLOCK_BYTES);
const PURPOSE = 'FormsAuthentication.Ticket';
const SIGNATURES = [
  { validation: 'HMACSHA256', hash: 'sha256', size: 32 },
  { validation: 'SHA1', hash: 'sha1', size: 20 },
  { validation: 'HMACSHA512', hash: 'sha512', size: 64 },
  { validation: 'HMACSHA384', hash: 'sha384', size: 48 },
];
/** Of a serialized ticket: format, version, issue time, spacer, expiry time, persistence, then three texts. */
const LAYOUT = { format: 0x01, spacerAt: 10, spacer: 0xfe, textsAt: 20, footer: 0xff };

export interface FormsScheme {
  format: string;
  /** Gives the ticket's name, or null. */
  open: (ticket: Buffer) => string | null;
}

/** Cookies are hex. URLs hold base64url followed by the number of "=" left off. */
export function formsTicketBytes(text: string): Buffer | null {
  if (text.length % 2 === 0 && /^[\da-f]+$/i.test(text)) return Buffer.from(text, 'hex');
  const isUrlToken = /^[\w-]+[012]$/.test(text) && (text.length - 1 + Number(text.at(-1))) % 4 === 0;
  return isUrlToken ? Buffer.from(text.slice(0, -1), 'base64url') : null;
}

/** NIST SP 800-108 in counter mode with HMAC-SHA512, giving a key as long as the one it comes from. */
function derive(master: Buffer): Buffer {
  const input = Buffer.concat([Buffer.alloc(4), Buffer.from(`${PURPOSE}\0`), Buffer.alloc(4)]);
  input.writeUInt32BE(master.length * 8, input.length - 4);
  const blocks = Array.from({ length: Math.ceil(master.length / 64) }, (_, index) => {
    input.writeUInt32BE(index + 1);
    return createHmac('sha512', master).update(input).digest();
  });
  return Buffer.concat(blocks, master.length);
}

function decrypt(key: KeyObject, iv: Buffer, data: Buffer): Buffer | null {
  const cipher = createDecipheriv(`aes-${key.symmetricKeySize! * 8}-cbc`, key, iv);
  try {
    return Buffer.concat([cipher.update(data), cipher.final()]);
  } catch {
    return null;
  }
}

/** The name, user data and path are UTF-16, each after its length in groups of seven bits. */
function nameIn(ticket: Buffer): string | null {
  if (ticket[0] !== LAYOUT.format || ticket[LAYOUT.spacerAt] !== LAYOUT.spacer) return null;
  let at = LAYOUT.textsAt;
  function nextText(): string {
    let length = 0;
    for (let scale = 1, hasMore = true; hasMore; scale *= 128, at++) {
      length += (ticket[at] & 0x7f) * scale;
      hasMore = ticket[at] >= 0x80;
    }
    return ticket.toString('utf16le', at, (at += length * 2));
  }
  const [name] = [nextText(), nextText(), nextText()];
  return ticket[at] === LAYOUT.footer ? name : null;
}

/**
 * Every mode and signature that a machine key can be used with. The element often names neither, and a site changes
 * them by moving to a newer framework. Only the right one verifies.
 */
export function formsSchemes({ validationKey, decryptionKey }: MachineKey): FormsScheme[] {
  const masters = [validationKey, decryptionKey].map((hex) => Buffer.from(hex, 'hex'));
  return ['Framework45', 'Framework20SP2'].flatMap((mode) => {
    const isModern = mode === 'Framework45';
    const [signing, encryption] = masters.map((master) => createSecretKey(isModern ? derive(master) : master));
    return SIGNATURES.map(({ validation, hash, size }) => ({
      format: `ASP.NET Forms, ${mode}, ${validation}`,
      open(ticket: Buffer): string | null {
        const end = ticket.length - size;
        if (end < 2 * BLOCK_BYTES || end % BLOCK_BYTES !== 0) return null;
        const signed = ticket.subarray(0, end);
        if (!timingSafeEqual(createHmac(hash, signing).update(signed).digest(), ticket.subarray(end))) return null;
        const plain = isModern
          ? decrypt(encryption, signed.subarray(0, BLOCK_BYTES), signed.subarray(BLOCK_BYTES))
          : decrypt(encryption, ZERO_IV, signed)?.subarray(encryption.symmetricKeySize);
        return plain ? nameIn(plain) : null;
      },
    }));
  });
}
