import type { DateOrder } from './clock.ts';
import type { Hit } from './hit.ts';
import type { Line } from './line.ts';

export interface W3cLayout {
  kind: 'w3c';
  /** Lower case; empty before the first #Fields. */
  fields: string[];
  isIis: boolean;
  /** From #GMT-Offset, in seconds. */
  offset: number;
  /** Dates the lines of a log without a date column: the last #Date, then the last line's time. */
  lastTime: number | null;
}

/** How the lines at one point of a log are laid out. Plain data: it is sent to workers, and saved to resume from. */
export type Layout =
  | W3cLayout
  | { kind: 'ncsa'; isCombined: boolean }
  | { kind: 'iis'; dateOrder: DateOrder }
  | { kind: 'json' }
  | { kind: 'pattern'; format: string };

/** How a format spells its text values. */
export interface Spelling {
  /** \" and \xHH, as Apache and nginx write them. */
  backslashes?: boolean;
  /** Values may stand in quotes, with a quote inside written twice. */
  quotes?: boolean;
  /** CloudFront percent-encodes what was already encoded. */
  encodedTwice?: boolean;
  /** Whatever the server's code page. */
  alwaysUtf8?: boolean;
  caselessPaths?: boolean;
}

export interface ParseOptions {
  /** For logs that are written in local time. */
  timeZone: string;
  clientAddressField: string;
}

export interface Parser {
  /** The byte that Line should mark. */
  delimiter: number;
  readonly spelling: Spelling;
  /** Fills the hit and returns null, or returns why the line is malformed. The reason never quotes the line. */
  parse(line: Line, hit: Hit): string | null;
}
