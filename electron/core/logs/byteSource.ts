import { readSync } from 'node:fs';
import { messageOf } from '../../../shared/errors.ts';
import { LogError, reading } from './logError.ts';

/**
 * Large reads go this far into their memory. That starts 16 bytes into a page, and AMD's Zen 3 copies a file's pages to
 * such a place three times as slowly.
 */
export const READ_OFFSET = 64;

/** A log's text, read once from front to back. */
export interface ByteSource {
  /** Fills the target unless the text ends first, and returns the number of bytes. */
  read(target: Buffer): Promise<number>;
  skip(length: number): Promise<void>;
  close(): Promise<void>;
}

export class FileSource implements ByteSource {
  private readonly descriptor: number;
  position = 0;

  constructor(descriptor: number) {
    this.descriptor = descriptor;
  }

  async read(target: Buffer): Promise<number> {
    let filled = 0;
    for (let count = 1; count > 0 && filled < target.length; filled += count) {
      count = reading(() => readSync(this.descriptor, target, filled, target.length - filled, this.position + filled));
    }
    this.position += filled;
    return filled;
  }

  async skip(length: number): Promise<void> {
    this.position += length;
  }

  async close(): Promise<void> {}
}

/** Text that comes out of a decompressor or decoder. It is done with each piece before it asks for the next. */
export class StreamSource implements ByteSource {
  private readonly pieces: AsyncIterator<Uint8Array>;
  private pending: Uint8Array = new Uint8Array(0);

  constructor(pieces: AsyncIterable<Uint8Array>) {
    this.pieces = pieces[Symbol.asyncIterator]();
  }

  read(target: Buffer): Promise<number> {
    return this.take(target.length, target);
  }

  async skip(length: number): Promise<void> {
    await this.take(length, null);
  }

  async close(): Promise<void> {
    await this.pieces.return?.();
  }

  private async take(length: number, target: Buffer | null): Promise<number> {
    let taken = 0;
    while (taken < length) {
      if (this.pending.length === 0) {
        const next = await this.pieces.next().catch(damaged);
        if (next.done) break;
        this.pending = next.value;
      }
      const part = this.pending.subarray(0, length - taken);
      // Not `set`, which copies into shared memory a byte at a time unless both sides are aligned.
      target?.fill(part, taken, taken + part.length);
      taken += part.length;
      this.pending = this.pending.subarray(part.length);
    }
    return taken;
  }
}

export function damaged(error: unknown): never {
  if (error instanceof LogError) throw error;
  throw new LogError('unreadable', `The archive is damaged or cut off (${messageOf(error)}).`);
}

export async function* piecesOf(source: ByteSource, size: number): AsyncGenerator<Buffer> {
  try {
    for (;;) {
      const piece = Buffer.allocUnsafe(size);
      const length = await source.read(piece);
      if (length === 0) return;
      yield piece.subarray(0, length);
    }
  } finally {
    await source.close();
  }
}
