import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { bunzip } from './bzip2.ts';
import { piecesOf, StreamSource, type ByteSource } from './byteSource.ts';
import { LogError } from './logError.ts';

type Pieces = AsyncIterable<Uint8Array>;

interface Wrapping {
  name: string;
  magic: RegExp;
  /** Small where the decoder holds all that one piece expands to. */
  pieceBytes: number;
  unwrap: (pieces: Pieces) => Pieces;
}

const MAX_WRAPPINGS = 3;
const GUNZIP_BYTES = 1 << 19;
/** The decoder holds its whole window in memory. The zstd program has the same limit. */
const MAX_ZSTD_WINDOW = 128 << 20;
export const UTF16 = 'UTF-16';

/**
 * Frees each buffer once zlib has filled it and its text has been taken, so that the next gets the same memory. That
 * slows this thread's typed arrays a little, but saves far more.
 */
async function* gunzip(pieces: Pieces): Pieces {
  const text: Pieces = pipeline(pieces, createGunzip({ chunkSize: GUNZIP_BYTES }), () => {});
  for await (const piece of text) {
    yield piece;
    const buffer = piece.buffer as ArrayBuffer;
    if (buffer.byteLength === GUNZIP_BYTES && piece.byteOffset + piece.length === GUNZIP_BYTES) buffer.transfer(0);
  }
}

/** The window that a frame's header asks for, or 0 if these bytes start no frame. */
function zstdWindow(first: string): number {
  const header = Buffer.from(first.padEnd(16, '\0'), 'latin1');
  if (header[0] !== 0x28) return 0;
  const flags = header[4];
  const isSingleSegment = (flags & 0x20) !== 0;
  if (!isSingleSegment) return 2 ** (10 + (header[5] >> 3)) * (1 + (header[5] & 7) / 8);
  // Then the window is the content, whose size follows the dictionary's ID.
  return header.readUIntLE(5 + [0, 1, 2, 4][flags & 3], [1, 2, 4, 6][flags >> 6]);
}

/** Not Node's own zstd, which stops after the first frame and accepts a cut-off file. */
async function* unzstd(pieces: Pieces): Pieces {
  const { Decompress } = await import('fzstd');
  const output: Uint8Array[] = [];
  const decoder = new Decompress((piece) => output.push(piece));
  for await (const piece of pieces) {
    decoder.push(piece);
    yield* output.splice(0);
  }
  decoder.push(new Uint8Array(0), true);
  yield* output;
}

function fromUtf16(label: string): Wrapping['unwrap'] {
  return async function* (pieces) {
    const decoder = new TextDecoder(label);
    for await (const piece of pieces) yield Buffer.from(decoder.decode(piece, { stream: true }));
  };
}

const WRAPPINGS: Wrapping[] = [
  { name: 'gzip', magic: /^\x1f\x8b/, pieceBytes: 1 << 17, unwrap: gunzip },
  { name: 'bzip2', magic: /^BZh\d/, pieceBytes: 1 << 16, unwrap: bunzip },
  { name: 'zstd', magic: /^(\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)/, pieceBytes: 1 << 11, unwrap: unzstd },
  { name: UTF16, magic: /^\xff\xfe/, pieceBytes: 1 << 20, unwrap: fromUtf16('utf-16le') },
  { name: UTF16, magic: /^\xfe\xff/, pieceBytes: 1 << 20, unwrap: fromUtf16('utf-16be') },
];

const OTHER_ARCHIVES: Record<string, RegExp> = {
  tar: /^[^]{257}ustar/,
  xz: /^\xfd7zXZ/,
  '7-Zip': /^7z\xbc\xaf/,
  RAR: /^Rar!/,
  'nested zip': /^PK\x03\x04/,
};

export type Opener = () => Promise<ByteSource>;

/** Looks through compression and UTF-16, which are told by their first bytes and never by a name. */
export async function unpack(openRaw: Opener): Promise<{ open: Opener; wrappings: string[] }> {
  const wrappings: string[] = [];
  for (let open = openRaw; ;) {
    const first = await firstBytes(open);
    const wrapping = WRAPPINGS.find(({ magic }) => magic.test(first));
    const other = Object.keys(OTHER_ARCHIVES).find((name) => OTHER_ARCHIVES[name].test(first));
    if (other) throw new LogError('notALog', `It is a ${other} archive. Unpack it, or use gzip, bzip2, zstd or zip.`);
    if (!wrapping) return { open, wrappings };
    if (wrapping.unwrap === unzstd && zstdWindow(first) > MAX_ZSTD_WINDOW) {
      throw new LogError('unreadable', 'It was packed with a zstd window of more than 128 MiB. Unpack it first.');
    }
    if (wrappings.push(wrapping.name) > MAX_WRAPPINGS) {
      throw new LogError('notALog', `It is packed more than ${MAX_WRAPPINGS} times over. Unpack it first.`);
    }
    const openPacked = open;
    open = async () => new StreamSource(wrapping.unwrap(piecesOf(await openPacked(), wrapping.pieceBytes)));
  }
}

async function firstBytes(open: Opener): Promise<string> {
  const source = await open();
  try {
    const bytes = Buffer.allocUnsafe(512);
    return bytes.toString('latin1', 0, await source.read(bytes));
  } finally {
    await source.close();
  }
}
