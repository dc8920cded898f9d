import { closeSync, fstatSync, openSync, readSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { damaged, FileSource, StreamSource } from './byteSource.ts';
import { crc32 } from './checksums.ts';
import { LogError, reading } from './logError.ts';
import type { Opener } from './unpack.ts';

/** A file, or one member of a zip archive. */
export interface LogFile {
  path: string;
  /** Bytes on disk. */
  size: number;
  /** Stays the same while the file does. */
  stamp: string;
  isZipMember: boolean;
  /** The bytes as stored. */
  openRaw: Opener;
  /** How much of `size` the latest reader has been through. */
  bytesRead: () => number;
}

const ZIP_MAGIC = /^PK(\x03\x04|\x05\x06)/;
const MAX_ZIP_MEMBERS = 100_000;

export function stampOf({ size, mtimeMs, ctimeMs }: Stats): string {
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

/** The file stays open until its logs have been gone through, so that a rotation cannot swap it meanwhile. */
export async function* logsIn(path: string, descriptor: number): AsyncGenerator<LogFile> {
  try {
    const stats = reading(() => fstatSync(descriptor));
    const { size } = stats;
    const stamp = stampOf(stats);
    const magic = Buffer.alloc(4);
    reading(() => readSync(descriptor, magic, 0, magic.length, 0));
    if (ZIP_MAGIC.test(magic.toString('latin1'))) return yield* zipMembers(path, stamp);
    let source = new FileSource(descriptor);
    const openRaw: Opener = async () => (source = new FileSource(descriptor));
    yield { path, size, stamp, isZipMember: false, openRaw, bytesRead: () => source.position };
  } finally {
    closeSync(descriptor);
  }
}

export function openFile(path: string): number {
  return reading(() => openSync(path, 'r'));
}

async function* zipMembers(path: string, stamp: string): AsyncGenerator<LogFile> {
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.openPromise(path, { autoClose: false }).catch(damaged);
  try {
    if (zip.entryCount > MAX_ZIP_MEMBERS) {
      throw new LogError('unreadable', `The archive holds more than ${MAX_ZIP_MEMBERS} files. Unpack it first.`);
    }
    const entries = await Array.fromAsync(zip.eachEntry()).catch(damaged);
    for (const entry of entries.filter(({ fileName }) => !/\/$|^__MACOSX\//.test(fileName))) {
      let unpacked = 0;
      async function* content(): AsyncGenerator<Buffer> {
        if (entry.isEncrypted()) throw new LogError('unreadable', 'It is protected by a password. Unpack it first.');
        let checksum = (unpacked = 0);
        for await (const piece of await zip.openReadStreamPromise(entry)) {
          checksum = crc32(piece, checksum);
          unpacked += piece.length;
          yield piece;
        }
        if (checksum !== entry.crc32) throw new Error('wrong checksum');
      }
      yield {
        path: join(path, entry.fileName),
        size: entry.compressedSize,
        stamp: `${stamp} ${entry.crc32}`,
        isZipMember: true,
        openRaw: async () => new StreamSource(content()),
        bytesRead: () => Math.floor((entry.compressedSize * unpacked) / (entry.uncompressedSize || 1)),
      };
    }
  } finally {
    zip.close();
  }
}
