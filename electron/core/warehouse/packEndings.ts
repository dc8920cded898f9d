import { printable } from '../classify/decoding.ts';
import { BACKSLASH, QUOTE, SPACE } from '../logs/ascii.ts';
import { newColumns, type Room } from './columns.ts';

/** Ends the client. Stored text holds no control characters. */
export const SEPARATOR = 0x7f;
const MAX_BYTES_PER_CHARACTER = 3;
/** Endings are copied four bytes at a time. */
const SLACK = 4;

/** The end of each request's text in a pack, one after another: its client and its query, as they are spelled in JSON. */
export class PackEndings {
  private bytes = Buffer.alloc(1 << 16);
  private length = 0;

  /** Gives where it ends. */
  add(client: string, query: string): number {
    const most = this.length + (client.length + query.length) * MAX_BYTES_PER_CHARACTER + 1 + SLACK;
    if (most > this.bytes.length) this.bytes = Buffer.concat([this.bytes], most * 2);
    const { bytes } = this;
    const clientEnd = writeText(bytes, this.length, client);
    bytes[clientEnd] = SEPARATOR;
    return (this.length = writeText(bytes, clientEnd + 1, query));
  }

  /** Gives a copy, and starts again. */
  take(room?: Room): Uint8Array {
    const { copy } = newColumns({ copy: Uint8Array }, this.length + SLACK, room);
    this.bytes.copy(copy, 0, 0, this.length);
    this.length = 0;
    return copy;
  }
}

/** Gives where it ends. */
function writeText(bytes: Buffer, start: number, text: string): number {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < SPACE || code >= SEPARATOR || code === QUOTE || code === BACKSLASH)
      return start + bytes.write(JSON.stringify(printable(text).toWellFormed()).slice(1, -1), start);
    bytes[start + index] = code;
  }
  return start + text.length;
}
