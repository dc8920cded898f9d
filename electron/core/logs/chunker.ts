import { CARRIAGE_RETURN, isPadding, LINE_FEED } from './ascii.ts';
import type { ByteSource } from './byteSource.ts';
import { crc32 } from './checksums.ts';
import { BUFFER_SLACK, MAX_LINE_BYTES } from './line.ts';
import { LogError } from './logError.ts';

/** A point in a log's text. */
export interface Position {
  offset: number;
  /** What follows, up to the next line end, belongs to a line that has been dealt with. */
  isMidLine: boolean;
}

const NULS = Buffer.alloc(1 << 14);

export const START: Position = { offset: 0, isMidLine: false };

/** Whole lines, which may be none. */
export interface Chunk {
  buffer: Buffer;
  length: number;
  /** If that is in the middle of a line, the chunk's last byte is a line end that the log lacks. */
  end: Position;
  /** The checksum of what was dropped between the last lines and these. */
  crcOfDropped: number;
  /** It holds the log's last line alone, and that had no line end. */
  isUnterminated: boolean;
}

export function bufferSize(chunkBytes: number): number {
  return chunkBytes + MAX_LINE_BYTES + BUFFER_SLACK * 2;
}

/** Cuts a log's text at line ends. A line of any length costs no more memory than the longest allowed. */
export class Chunker {
  /** The NULs dropped so far: a log that was truncated under its writer starts with a long run of them. */
  paddingDropped = 0;
  private readonly source: ByteSource;
  private position: Position;
  private remaining: number;
  private carry = Buffer.alloc(0);
  private crcOfDropped = 0;

  /** The source must stand at `from`. */
  constructor(source: ByteSource, from: Position, endOffset = Infinity) {
    this.source = source;
    this.position = from;
    this.remaining = endOffset - from.offset;
  }

  /** Whether it is known that no chunk follows. */
  get isDone(): boolean {
    return this.remaining === 0 && this.carry.length === 0;
  }

  /** Reads once, into a buffer of bufferSize(chunkBytes). Null at the end. */
  async next(buffer: Buffer, chunkBytes: number): Promise<Chunk | null> {
    let filled = this.carry.copy(buffer);
    const wanted = Math.min(chunkBytes, this.remaining, buffer.length - BUFFER_SLACK - filled);
    const count = await this.source.read(buffer.subarray(filled, filled + wanted));
    if (count < wanted && this.remaining !== Infinity) {
      throw new LogError('unreadable', 'It was truncated while it was being read. Import its rotated copy.');
    }
    this.remaining = count < wanted ? 0 : this.remaining - count;
    filled += count;
    if (filled === 0) return null;

    const isLast = this.remaining === 0;
    if (this.position.isMidLine) {
      const rest = firstLineEnd(buffer.subarray(0, filled));
      filled = this.drop(buffer, rest, filled, rest === filled);
    }
    const cut = lastLineEnd(buffer.subarray(0, filled), isLast) + 1;
    if (cut > 0) return this.emit(buffer, cut, filled, false);

    const padding = paddingLength(buffer.subarray(0, filled));
    this.paddingDropped += padding;
    filled = this.drop(buffer, padding, filled, this.position.isMidLine);
    // IIS overwrites the NULs at the end of a live log, so they are not part of its content.
    if (isLast) while (filled > 0 && buffer[filled - 1] === 0) filled--;
    const isTooLong = filled > MAX_LINE_BYTES + 1;
    if (filled === 0 || !(isLast || isTooLong)) return this.emit(buffer, 0, filled, false);

    const chunk = this.emit(buffer, filled, filled, true);
    buffer[filled] = LINE_FEED;
    return { ...chunk, length: filled + 1, isUnterminated: !isTooLong };
  }

  private pass(length: number, isMidLine: boolean): void {
    this.position = { offset: this.position.offset + length, isMidLine };
  }

  private drop(buffer: Buffer, length: number, filled: number, isMidLine: boolean): number {
    this.pass(length, isMidLine);
    this.crcOfDropped = crc32(buffer.subarray(0, length), this.crcOfDropped);
    if (length > 0) buffer.copyWithin(0, length, filled);
    return filled - length;
  }

  private emit(buffer: Buffer, length: number, filled: number, endsMidLine: boolean): Chunk {
    const { crcOfDropped } = this;
    if (length > 0) {
      this.pass(length, endsMidLine);
      this.crcOfDropped = 0;
    }
    this.carry = Buffer.from(buffer.subarray(length, filled));
    return { buffer, length, end: this.position, crcOfDropped, isUnterminated: false };
  }
}

function firstLineEnd(bytes: Buffer): number {
  const found = [LINE_FEED, CARRIAGE_RETURN].map((byte) => bytes.indexOf(byte)).filter((at) => at >= 0);
  return Math.min(bytes.length, ...found);
}

function lastLineEnd(bytes: Buffer, isLast: boolean): number {
  // A carriage return at the very end may be the first half of a line end.
  const whole = !isLast && bytes.at(-1) === CARRIAGE_RETURN ? bytes.subarray(0, -1) : bytes;
  const lineFeed = whole.lastIndexOf(LINE_FEED);
  return lineFeed + 1 + whole.subarray(lineFeed + 1).lastIndexOf(CARRIAGE_RETURN);
}

function paddingLength(bytes: Buffer): number {
  let length = 0;
  while (NULS.equals(bytes.subarray(length, length + NULS.length))) length += NULS.length;
  while (length < bytes.length && isPadding(bytes[length])) length++;
  return length;
}
