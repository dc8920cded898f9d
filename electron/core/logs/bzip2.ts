import { grown } from '../warehouse/columns.ts';

const BLOCK_UNIT = 100_000;
/** More than the largest compressed block. */
const LOOK_AHEAD = 1_000_000;

/** Drives the library a block at a time. Its own stream decodes all that it is given at once, however much that is. */
export async function* bunzip(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { default: bzip2 } = await import('unbzip2-stream/lib/bzip2.js');
  const { default: bitReader } = await import('unbzip2-stream/lib/bit_iterator.js');
  const input: Uint8Array[] = [];
  const work = new Int32Array(9 * BLOCK_UNIT);
  let bits: BitReader | undefined;
  let received = 0;
  let blockSize = 0;
  let checksum: number | null = null;

  function* decodeLeaving(reserve: number): Generator<Uint8Array> {
    bits ??= bitReader(() => input.shift() ?? unexpectedEnd());
    while (received - bits.bytesRead > reserve) {
      if (checksum === null) blockSize = bzip2.header(bits) * BLOCK_UNIT;
      let block = new Uint8Array(blockSize * 2);
      let length = 0;
      const put = (byte: number): void => {
        if (length === block.length) block = grown(block, length * 2);
        block[length++] = byte;
      };
      checksum = bzip2.decompress(bits, put, work, blockSize, checksum ?? 0);
      yield block.subarray(0, length);
    }
  }

  for await (const piece of pieces) {
    input.push(piece);
    received += piece.length;
    yield* decodeLeaving(LOOK_AHEAD);
  }
  yield* decodeLeaving(0);
  if (checksum !== null) unexpectedEnd();
}

function unexpectedEnd(): never {
  throw new Error('unexpected end of file');
}
