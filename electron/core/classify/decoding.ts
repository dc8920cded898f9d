import type { Server } from '../../../shared/site.ts';
import type { Spelling } from '../logs/layout.ts';

const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', v: '\v' };
const CONTROL_CHARACTERS = /[\0-\x1f\x7f]/g;
const ALL_PRINTABLE = /^[^\0-\x1f\x7f]*$/;

function byteOf(hex: string): string {
  return String.fromCharCode(parseInt(hex, 16));
}

/** Stored text ends up in terminals and spreadsheets, so control characters stay percent-encoded. */
export function printable(text: string): string {
  return ALL_PRINTABLE.test(text) ? text : text.replace(CONTROL_CHARACTERS, encodeURIComponent);
}

function decoderFor(codePage: string): (bytes: Buffer, start: number, end: number) => string {
  const decoder = new TextDecoder(codePage);
  if (decoder.encoding === 'utf-8') return (bytes, start, end) => bytes.toString(undefined, start, end);
  return (bytes, start, end) => decoder.decode(Buffer.from(bytes.subarray(start, end)));
}

/** Turns a log's bytes into text, by its format's spelling and its server's code pages. */
export class Decoding {
  private readonly spelling: Spelling;
  private readonly fromLog: ReturnType<typeof decoderFor>;
  private readonly fromUrl: ReturnType<typeof decoderFor>;

  constructor(spelling: Spelling, codePages: Pick<Server, 'logCodePage' | 'urlCodePage'>) {
    this.spelling = spelling;
    this.fromLog = decoderFor(spelling.alwaysUtf8 ? 'utf-8' : codePages.logCodePage);
    this.fromUrl = decoderFor(codePages.urlCodePage);
  }

  /** The value as the client sent it; empty for the dash that stands for none. */
  value(bytes: Buffer, start: number, end: number): string {
    const { backslashes, quotes, encodedTwice } = this.spelling;
    let text = this.fromLog(bytes, start, end);
    if (backslashes && text.includes('\\')) {
      const unescaped = bytes
        .toString('latin1', start, end)
        .replace(/\\(?:x([0-9a-f]{2})|(["\\nrtbv]))/gi, (_, hex, letter) =>
          hex ? byteOf(hex) : (ESCAPED[letter] ?? letter),
        );
      text = this.fromLog(Buffer.from(unescaped, 'latin1'), 0, unescaped.length);
    }
    if (text.startsWith('"') && text.endsWith('"') && (text.length === 2 || (quotes && text.length > 2))) {
      text = text.slice(1, -1).replaceAll('""', '"');
    }
    if (encodedTwice) text = text.replaceAll('%25', '%');
    return text === '-' ? '' : text;
  }

  /** A "%" that starts no escape stays as it is. */
  percentDecoded(text: string): string {
    if (!text.includes('%')) return text;
    // Whole runs of ASCII, because in some code pages a character's second byte is left unescaped.
    return text.replace(/[\0-\x7f]+/g, (run) => {
      const bytes = Buffer.from(
        run.replace(/%([0-9a-f]{2})/gi, (_, hex) => byteOf(hex)),
        'latin1',
      );
      return this.fromUrl(bytes, 0, bytes.length);
    });
  }

  /** A query's name or value. */
  formDecoded(text: string): string {
    return this.percentDecoded(text.replaceAll('+', ' '));
  }
}
