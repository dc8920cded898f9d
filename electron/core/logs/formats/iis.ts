import { COMMA, SPACE } from '../ascii.ts';
import { Clock, type DateOrder } from '../clock.ts';
import { ColumnReader, newBounds, setColumn, type Role } from '../columns.ts';
import type { Hit } from '../hit.ts';
import type { ParseOptions, Parser } from '../layout.ts';
import { MAX_MARKS, type Line } from '../line.ts';

// The unused columns are the service, the computer's name and the Windows status.
const ROLES: (Role | null)[] = [
  'client',
  'userName',
  'date',
  'time',
  null,
  null,
  'serverAddress',
  'duration',
  'received',
  'sent',
  'status',
  null,
  'method',
  'path',
  'query',
];

function datesOf(lines: string[]): string[] {
  return lines.map((line) => line.split(',', 3)[2]?.trim() ?? '');
}

export function pastedDateOrder(format: string): DateOrder | null {
  if (/^\s*dd?\W+mm?\W+y+\s*$/i.test(format)) return 'dayFirst';
  return /^\s*mm?\W+dd?\W+y+\s*$/i.test(format) ? 'monthFirst' : null;
}

/** For dates that read either way round, unless they are spelled as only month-first systems do: 3/2/2026. */
export function dateOrderWarning(lines: string[]): string | undefined {
  const dates = datesOf(lines).filter((date) => /^\d\d?[/-]\d\d?[/-]\d+$/.test(date));
  const isAmbiguous = (date: string): boolean => /^(0[1-9]|1[0-2])[/-](0[1-9]|1[0-2])[/-]/.test(date);
  if (dates.length === 0 || !dates.every(isAmbiguous)) return undefined;
  return `Its dates, such as ${dates[0]}, were read with the month first. If the day comes first, set logFormat to dd/mm/yyyy, delete this import and import again.`;
}

/** IIS writes the month first, unless the lines show otherwise. */
export function dateOrderOf(lines: string[]): DateOrder {
  return datesOf(lines).some((date) => /^(\d\d?\.|(1[3-9]|[23]\d)[/-])/.test(date)) ? 'dayFirst' : 'monthFirst';
}

/** The Microsoft IIS log format: fifteen values, each followed by a comma, in local time. */
export class IisParser implements Parser {
  readonly delimiter = COMMA;
  readonly spelling = { caselessPaths: true };
  private readonly columns: ColumnReader;
  private readonly bounds = newBounds(ROLES.length);

  constructor(dateOrder: DateOrder, options: ParseOptions) {
    const clock = new Clock(options.timeZone, dateOrder);
    this.columns = new ColumnReader(ROLES, clock);
    this.columns.toUtc = (date, time) => clock.fromLocal(date + time);
  }

  parse({ bytes, marks, markCount, start, end }: Line, hit: Hit): string | null {
    // Spaces follow the separators and never occur in values, which tells a path's own commas apart.
    const isSpaced = bytes[marks[1] + 1] === SPACE;
    let count = 0;
    let from = start;
    for (let mark = 1; mark < Math.min(markCount, MAX_MARKS) && from < end; mark++) {
      const at = marks[mark];
      if (isSpaced && at + 1 < end && bytes[at + 1] !== SPACE) continue;
      if (count < ROLES.length) setColumn(this.bounds, count, from, at);
      count++;
      from = at + 1;
      while (from < end && bytes[from] === SPACE) from++;
    }
    if (count !== ROLES.length) return `It does not have the ${ROLES.length} values of the IIS format`;
    return this.columns.read(hit, this.bounds, 2);
  }
}
