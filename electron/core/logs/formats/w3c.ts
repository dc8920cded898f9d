import { find, QUOTE, SPACE, TAB } from '../ascii.ts';
import { Clock, DAY, parseDate } from '../clock.ts';
import { ColumnReader, newBounds, rolesByName, setColumn, type Role } from '../columns.ts';
import type { Hit } from '../hit.ts';
import type { ParseOptions, Parser, Spelling, W3cLayout } from '../layout.ts';
import type { Line } from '../line.ts';

export const MAX_FIELDS = 1000;
export const NO_FIELDS: W3cLayout = { kind: 'w3c', fields: [], isIis: false, offset: 0, lastTime: null };

/** The names that each role goes by, best first. */
const FIELD_NAMES: Partial<Record<Role, string[]>> = {
  date: ['date', 'date-local'],
  time: ['time', 'time-local'],
  method: ['cs-method'],
  path: ['cs-uri-stem'],
  target: ['cs-uri'],
  query: ['cs-uri-query'],
  client: ['c-ip', 'c-dns'],
  userName: ['cs-username', 'c-auth-id', 'username'],
  agent: ['cs(user-agent)'],
  cookie: ['cs(cookie)'],
  referrer: ['cs(referer)', 'cs(referrer)'],
  host: ['x-host-header', 'cs-host', 'cs(host)'],
  serverAddress: ['s-ip'],
  serverPort: ['s-port'],
  status: ['sc-status'],
  sent: ['sc-bytes', 'bytes'],
  received: ['cs-bytes'],
  duration: ['timetakenms', 'time-taken'],
};

const NO_ROLES: readonly Role[] = [];
/** A folder's files mostly have one header. */
let last = { key: '', roles: NO_ROLES as readonly (Role | null)[] };

export function rolesOf(fields: string[], clientAddressField = ''): readonly (Role | null)[] {
  if (fields.length === 0) return NO_ROLES;
  const forwarded = clientAddressField.toLowerCase();
  const key = `${forwarded}\n${fields.join(' ')}`;
  if (key === last.key) return last.roles;
  const named = rolesByName(fields, { ...FIELD_NAMES, forwarded: [forwarded, `cs(${forwarded})`] });
  last = { key, roles: named.includes('path') ? named.map((role) => (role === 'target' ? null : role)) : named };
  return last.roles;
}

export function hasDateColumn({ fields }: W3cLayout): boolean {
  return fields.includes('date') || fields.includes('date-local');
}

/** A header that lacks the word "Fields". */
const BARE_FIELDS = /^#\s*(?=date\s+time\s+\w+-)/i;

export function isFieldsDirective(directive: string): boolean {
  return /^#\s*fields\s*:/i.test(directive) || BARE_FIELDS.test(directive);
}

/** The layout after a line that starts with "#". */
export function applyDirective(layout: W3cLayout, directive: string): W3cLayout {
  const [, name = '', value = ''] =
    /^#\s*([a-z-]+)\s*:\s*(.*)/i.exec(directive.replace(BARE_FIELDS, '#Fields: ')) ?? [];
  switch (name.toLowerCase()) {
    case 'fields':
      return {
        ...layout,
        fields: value
          .toLowerCase()
          .trim()
          .split(/\s+/, MAX_FIELDS + 1),
      };
    case 'software':
      return { ...layout, isIis: /microsoft|\biis\b/i.test(value) };
    case 'gmt-offset': {
      const [, sign = '+', hours = 0, minutes = 0] = /^([+-])(\d\d):?(\d\d)/.exec(value) ?? [];
      return { ...layout, offset: Number(`${sign}60`) * (Number(hours) * 60 + Number(minutes)) };
    }
    case 'date':
    case 'start-date': {
      const [, date = '', hours = 0, minutes = 0] = /^(\S+)(?:\s+(\d\d?):(\d\d))?/.exec(value) ?? [];
      const day = parseDate(date, 'unknown');
      return day < 0 ? layout : { ...layout, lastTime: day + Number(hours) * 3600 + Number(minutes) * 60 };
    }
    default:
      return layout;
  }
}

export class W3cParser implements Parser {
  delimiter = SPACE;
  readonly spelling: Spelling;
  /** See W3cLayout. */
  lastTime: number | null;
  readonly hasDates: boolean;
  private readonly fieldCount: number;
  private readonly columns: ColumnReader;
  private readonly bounds: Int32Array;

  constructor(layout: W3cLayout, options: ParseOptions) {
    const { fields, offset } = layout;
    const clock = new Clock(options.timeZone, 'unknown');
    const isLocal = !fields.includes('time');
    this.hasDates = hasDateColumn(layout);
    this.fieldCount = fields.length;
    this.bounds = newBounds(fields.length);
    this.lastTime = layout.lastTime;
    this.spelling = { quotes: true, caselessPaths: layout.isIis, encodedTwice: fields.includes('x-edge-location') };
    this.columns = new ColumnReader(rolesOf(fields, options.clientAddressField), clock);
    if (isLocal || offset !== 0 || !this.hasDates) {
      this.columns.toUtc = (date, time) => {
        const logged = date < 0 ? this.dated(time) : date + time;
        if (logged < 0) return -1;
        return isLocal && offset === 0 ? clock.fromLocal(logged) : logged - offset;
      };
    }
  }

  parse(line: Line, hit: Hit): string | null {
    const { fieldCount, bounds } = this;
    if (line.markCount === fieldCount + 1 && this.columns.read(hit, line.marks, 1) === null) return null;
    if (fieldCount === 0) return 'No #Fields line stands before it';
    if (fieldCount > MAX_FIELDS) return `#Fields names more than ${MAX_FIELDS} fields`;

    const isTabbed = this.splitAtTabs(line) === fieldCount;
    if (!isTabbed && this.delimiter === TAB) {
      // Whether a line is valid must not depend on the line before it.
      line.markAgain((this.delimiter = SPACE));
      return this.parse(line, hit);
    }
    if (isTabbed) this.delimiter = TAB;
    const count = isTabbed ? fieldCount : this.splitAtBlanks(line);
    if (count !== fieldCount)
      return `It has ${count} ${count === 1 ? 'value' : 'values'} where #Fields names ${fieldCount}`;
    for (let at = 0; at < fieldCount * 2; at += 2) {
      const isQuoted = line.bytes[bounds[at] + 1] === QUOTE && line.bytes[bounds[at + 1] - 1] === QUOTE;
      // A value with a quote inside keeps its quotes, which tell the decoder to undo the doubling.
      if (isQuoted && find(line.bytes, QUOTE, bounds[at] + 2, bounds[at + 1]) === bounds[at + 1] - 1) {
        bounds[at]++;
        bounds[at + 1]--;
      }
    }
    return this.columns.read(hit, bounds, 2);
  }

  /** A time of day over two hours before the last one has passed midnight; one nearly a day after it has not yet. */
  private dated(time: number): number {
    if (this.lastTime === null) return -1;
    // By whole minutes, because only the first line of each gets here.
    const seconds = time % 60;
    const sameDay = this.lastTime - (this.lastTime % DAY) + time - seconds;
    const step = sameDay - this.lastTime;
    this.lastTime = sameDay + (step < -7200 ? DAY : step >= DAY - 300 ? -DAY : 0);
    return this.lastTime + seconds;
  }

  private splitAtTabs({ bytes, start, end }: Line): number {
    let count = 0;
    for (let at = start; at <= end; count++) {
      const tab = find(bytes, TAB, at, end);
      if (count < this.fieldCount) setColumn(this.bounds, count, at, tab);
      at = tab + 1;
    }
    return count;
  }

  private splitAtBlanks({ bytes, start, end }: Line): number {
    const isBlank = (at: number): boolean => at >= end || bytes[at] === SPACE || bytes[at] === TAB;
    let count = 0;
    let quotesClose = true;
    for (let at = start; at < end; count++) {
      let stop = at;
      if (quotesClose && bytes[at] === QUOTE) {
        stop = find(bytes, QUOTE, at + 1, end);
        while (stop < end && !isBlank(stop + 1))
          stop = find(bytes, QUOTE, stop + (bytes[stop + 1] === QUOTE ? 2 : 1), end);
        quotesClose = stop < end;
        if (!quotesClose) stop = at;
      }
      while (!isBlank(stop)) stop++;
      if (count < this.fieldCount) setColumn(this.bounds, count, at, stop);
      at = stop;
      while (at < end && isBlank(at)) at++;
    }
    return count;
  }
}
