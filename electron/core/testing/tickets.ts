import { createCipheriv, createHash, createHmac, randomBytes } from 'node:crypto';

export interface TestKey {
  validationKey: string;
  decryptionKey: string;
}

export function testKey(seed: string, decryptionBytes = 32): TestKey {
  const digits = (part: string): string =>
    createHash('sha512')
      .update(seed + part)
      .digest('hex')
      .toUpperCase();
  return { validationKey: digits('v'), decryptionKey: digits('d').slice(0, decryptionBytes * 2) };
}

export function machineKeyElement({ validationKey, decryptionKey }: TestKey): string {
  return `<machineKey validationKey="${validationKey}" decryptionKey="${decryptionKey}" decryption="AES" />`;
}

function serialize(name: string): Buffer {
  const text = ({ length }: string): number[] => (length < 128 ? [length] : [(length & 127) | 128, length >> 7]);
  const texts = [name, '', '/'].flatMap((each) => [...text(each), ...Buffer.from(each, 'utf16le')]);
  // Both times are zero, so it expired long ago.
  return Buffer.from([1, 2, ...Buffer.alloc(8), 0xfe, ...Buffer.alloc(9), ...texts, 0xff]);
}

/** Issues a Forms ticket in hex; a different one each time, as a renewal does. Keys are up to 64 bytes. */
export function formsTicket(key: TestKey, name: string, mode = 'Framework45', hash = 'sha256'): string {
  const isModern = mode === 'Framework45';
  const [signing, encryption] = [key.validationKey, key.decryptionKey].map((hex) => {
    const master = Buffer.from(hex, 'hex');
    const bits = Buffer.from((master.length * 8).toString(16).padStart(8, '0'), 'hex');
    const derived = createHmac('sha512', master).update('\0\0\0\x01FormsAuthentication.Ticket\0').update(bits).digest();
    return isModern ? derived.subarray(0, master.length) : master;
  });
  const signed = (data: Buffer): Buffer => Buffer.concat([data, createHmac(hash, signing).update(data).digest()]);
  const iv = isModern ? randomBytes(16) : Buffer.alloc(16);
  const cipher = createCipheriv(`aes-${encryption.length * 8}-cbc`, encryption, iv);
  const plain = isModern ? serialize(name) : Buffer.concat([randomBytes(encryption.length), signed(serialize(name))]);
  const body = Buffer.concat([...(isModern ? [iv] : []), cipher.update(plain), cipher.final()]);
  return signed(body).toString('hex').toUpperCase();
}
