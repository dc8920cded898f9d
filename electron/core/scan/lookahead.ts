import { crc32 } from '../logs/checksums.ts';
import type { Line } from '../logs/line.ts';
import { prefetch } from '../prefetch.ts';
import type { ScanJob } from './scanned.ts';

/** As much as stays in the processor's cache until it has been scanned. */
const STRETCH = 96 << 10;

/**
 * Brings a chunk's text into the processor's cache just ahead of the scanner, which skips about in it. Where the
 * checksum is still to be taken, taking it does that too.
 */
export class Lookahead {
  private readonly line: Line;
  private readonly unchecked: Buffer;
  private crc: number;
  private reached = 0;

  constructor(line: Line, { crc, length }: ScanJob['checksum']) {
    this.line = line;
    this.unchecked = line.bytes.subarray(0, length);
    this.crc = crc;
  }

  keepAhead(): void {
    const { position, view } = this.line;
    if (position < this.reached) return;
    const end = position + STRETCH;
    this.crc = crc32(this.unchecked.subarray(this.reached, end), this.crc);
    prefetch(view, Math.max(position, this.unchecked.length), end);
    this.reached = end;
  }

  /** Of all the text, however far the scanner has got. */
  checksum(): number {
    return crc32(this.unchecked.subarray(this.reached), this.crc);
  }
}
