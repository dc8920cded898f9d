import { CLOSE_BRACKET, DASH, EQUALS, find, isDigit, isEscaped, OPEN_BRACKET, QUOTE, SPACE } from '../ascii.ts';
import { positions } from '../../../../shared/outcomes.ts';
import { Clock } from '../clock.ts';
import { ColumnReader, newBounds, setColumn } from '../columns.ts';
import type { Hit } from '../hit.ts';
import type { ParseOptions, Parser } from '../layout.ts';
import { MAX_MARKS, type Line } from '../line.ts';
import { findByWords } from '../words.ts';

const ROLES = [
  'host',
  'serverPort',
  'client',
  'userName',
  'timestamp',
  'request',
  'status',
  'sent',
  'referrer',
  'agent',
  'cookie',
  'forwarded',
] as const;
const COLUMN = positions(ROLES);
const STAMP_LENGTH = '[10/Oct/2026:13:55:36 +0200]'.length;
const MAX_PREFIX_BYTES = 4096;
const TWO_DASHES = Buffer.from(' - -').readInt32LE();
const NOT_NCSA = 'It does not fit the NCSA layout';

/** The common and combined logs of Apache and nginx: [host] client ident user [time] "request" status bytes ... */
export class NcsaParser implements Parser {
  readonly delimiter = QUOTE;
  readonly spelling = { backslashes: true };
  private readonly columns: ColumnReader;
  private readonly bounds = newBounds(ROLES.length);

  constructor(options: ParseOptions) {
    this.columns = new ColumnReader(ROLES, new Clock(options.timeZone, 'unknown'));
  }

  parse(line: Line, hit: Hit): string | null {
    const { bytes, view, marks, end } = line;
    const { bounds } = this;
    const lastMark = line.markCount - 1;
    if (lastMark >= MAX_MARKS) return NOT_NCSA;

    let mark = 1;
    while (mark < lastMark && (bytes[marks[mark] - 2] !== CLOSE_BRACKET || marks[mark] - 2 < line.start)) mark++;
    if (mark === lastMark) return NOT_NCSA;
    const requestStart = marks[mark] + 1;
    let bracket = requestStart - 2 - STAMP_LENGTH;
    if (bracket < line.start || bytes[bracket] !== OPEN_BRACKET) {
      bracket = requestStart - 3;
      while (bracket >= line.start && bytes[bracket] !== OPEN_BRACKET) bracket--;
    }
    if (bracket <= line.start || !this.readPrefix(line, bracket - 1)) return NOT_NCSA;
    setColumn(bounds, COLUMN.timestamp, bracket + 1, requestStart - 3);

    do mark++;
    while (mark < lastMark && !endsRequest(bytes, marks[mark]));
    if (mark === lastMark) return 'It is cut off, or has no status';
    setColumn(bounds, COLUMN.request, requestStart, marks[mark]);
    const statusEnd = findByWords(view, SPACE, marks[mark] + 2, end);
    if (statusEnd + 1 >= end) return 'It is cut off, or lacks the status or the bytes sent';
    setColumn(bounds, COLUMN.status, marks[mark] + 2, statusEnd);
    setColumn(bounds, COLUMN.sent, statusEnd + 1, findByWords(view, SPACE, statusEnd + 1, end));
    return this.readQuoted(line, mark) ?? this.columns.read(hit, bounds, 2);
  }

  /** The quoted values after the mark that ends the request. */
  private readQuoted({ bytes, marks, markCount, end }: Line, requestMark: number): string | null {
    const { bounds } = this;
    const lastMark = markCount - 1;
    setColumn(bounds, COLUMN.referrer, end, end);
    setColumn(bounds, COLUMN.agent, end, end);
    setColumn(bounds, COLUMN.cookie, end, end);
    setColumn(bounds, COLUMN.forwarded, end, end);
    for (
      let column = COLUMN.referrer, mark = requestMark;
      column <= COLUMN.forwarded && mark + 1 < lastMark;
      column++
    ) {
      const opening = marks[++mark];
      do mark++;
      while (mark < lastMark && !endsValue(bytes, marks[mark], end));
      if (mark === lastMark) return 'It is cut off inside a quoted value';
      // After the agent come cookies in one convention, and the forwarded address in nginx's.
      const role =
        column < COLUMN.cookie
          ? column
          : find(bytes, EQUALS, opening, marks[mark]) < marks[mark]
            ? COLUMN.cookie
            : COLUMN.forwarded;
      if (bounds[role * 2 + 1] === end) setColumn(bounds, role, opening + 1, marks[mark]);
    }
    return null;
  }

  private readPrefix({ bytes, view, start }: Line, end: number): boolean {
    const { bounds } = this;
    setColumn(bounds, COLUMN.host, start, start);
    setColumn(bounds, COLUMN.serverPort, start, start);
    const clientEnd = findByWords(view, SPACE, start, end);
    const isAnonymous = clientEnd + 4 === end && view.getInt32(clientEnd, true) === TWO_DASHES;
    const identEnd = isAnonymous ? clientEnd + 2 : find(bytes, SPACE, clientEnd + 1, end);
    if (identEnd >= end) return false;
    if (!isAnonymous && find(bytes, SPACE, identEnd + 1, end) < end) return this.readLongPrefix(bytes, start, end);
    setColumn(bounds, COLUMN.client, start, clientEnd);
    setColumn(bounds, COLUMN.userName, identEnd + 1, end);
    return true;
  }

  /** More than three words: a virtual host, a list of addresses, a user name with spaces, or a collector's label. */
  private readLongPrefix(bytes: Buffer, start: number, end: number): boolean {
    if (end - start > MAX_PREFIX_BYTES) return false;
    const { bounds } = this;
    const words = [...bytes.toString('latin1', start, end).matchAll(/"[^"]*"|\S+/g)];
    const from = (word: number): number => start + words[word].index;
    const to = (word: number): number => from(word) + words[word][0].length;
    const isLabel = (word: string): boolean => word === '|' || /^[^:]+:$/.test(word);

    let first = words.slice(0, -3).findLastIndex(([word]) => isLabel(word)) + 1;
    let ident = words.length - 2;
    if (ident <= first) return false;
    if (words[ident][0] !== '-') {
      const dash = words.findLastIndex(([word], index) => word === '-' && index > first && index < ident);
      if (dash >= 0) ident = dash;
    }
    if (ident - first > 1 && !/^"|,/.test(words[first][0])) {
      const port = /(?<=^[^:]*|\]):\d+$/.exec(words[first][0]);
      setColumn(bounds, COLUMN.host, from(first), port ? from(first) + port.index : to(first));
      if (port) setColumn(bounds, COLUMN.serverPort, from(first) + port.index + 1, to(first));
      first++;
    }
    setColumn(bounds, COLUMN.client, from(first), to(ident - 1));
    setColumn(bounds, COLUMN.userName, from(ident + 1), end);
    return true;
  }
}

const endsRequest = (bytes: Buffer, quote: number): boolean => {
  const next = bytes[quote + 2];
  return bytes[quote + 1] === SPACE && (isDigit(next) || next === DASH) && !isEscaped(bytes, quote);
};

const endsValue = (bytes: Buffer, quote: number, lineEnd: number): boolean => {
  return quote + 1 === lineEnd || (bytes[quote + 1] <= SPACE && !isEscaped(bytes, quote));
};
