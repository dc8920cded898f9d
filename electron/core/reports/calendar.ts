import type { ReportColumn } from '../../../shared/reports.ts';
import { DAY, HOUR, QUARTER_HOUR } from '../logs/clock.ts';
import type { FactTypes } from '../warehouse/factTables.ts';
import { KeyTable } from '../warehouse/keyTable.ts';
import { textColumn, type Row } from './definition.ts';
import type { Grouping } from './grouping.ts';
import { localTime, type ReportScope } from './reportScope.ts';

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
/** 1970 began on a Thursday. */
const FIRST_WEEKDAY = 4;
/** The groups of about two years of quarter hours are remembered. */
const RECENT_QUARTERS = 2 ** 16;
const HEADINGS: Record<string, string> = { hour: 'Hour', day: 'Day', week: 'Week starting', month: 'Month' };

function isoText(seconds: number, length: number): string {
  return new Date(seconds * 1000).toISOString().slice(0, length).replace('T', ' ');
}

/** Groups facts by hour, day, week, month or weekday-hour, in the site's zone and week. */
export class Calendar implements Grouping<FactTypes> {
  readonly columns = ['time'] as const;
  readonly labelColumns: ReportColumn[];
  private readonly scope: ReportScope;
  private readonly step: string;
  private readonly keys = new KeyTable();
  /** A time in each group. */
  private readonly times: number[] = [NaN];
  private readonly recentQuarters = new Int32Array(RECENT_QUARTERS).fill(-1);
  private readonly recentGroups = new Uint32Array(RECENT_QUARTERS);
  /** The stretches of one UTC offset that have been met. Asking Temporal for each quarter hour would be too slow. */
  private readonly offsets: { from: number; to: number; seconds: number }[] = [];

  constructor(scope: ReportScope, step: string) {
    this.scope = scope;
    this.step = step;
    this.labelColumns =
      step in HEADINGS
        ? [textColumn(step, HEADINGS[step])]
        : [textColumn('weekday', 'Weekday'), textColumn('hour', 'Hour')];
  }

  groupsOf({ time }: { time: Uint32Array }): Uint32Array {
    const groups = new Uint32Array(time.length);
    const { recentQuarters, recentGroups } = this;
    for (let row = 0; row < time.length; row++) {
      const quarter = (time[row] / QUARTER_HOUR) | 0;
      const slot = quarter & (RECENT_QUARTERS - 1);
      if (recentQuarters[slot] !== quarter) {
        recentQuarters[slot] = quarter;
        recentGroups[slot] = this.groupAt(quarter * QUARTER_HOUR);
      }
      groups[row] = recentGroups[slot];
    }
    return groups;
  }

  get hasWholeDays(): boolean {
    return !this.step.endsWith('hour');
  }

  isOneGroup(time: number, other: number): boolean {
    return this.keyAt(time) === this.keyAt(other);
  }

  get lastGroup(): number {
    return this.keys.size;
  }

  keyOf(group: number): string {
    return String(this.keys.keys[group - 1]);
  }

  /** An hour that the clocks repeat carries its offset. */
  labelsOf(groups: readonly number[]): Row[] {
    const { step } = this;
    const keys = groups.map((group) => this.keys.keys[group - 1]);
    if (step === 'weekday-hour') {
      const { weekStartDay } = this.scope.site.settings;
      return keys.map((key) => ({
        weekday: WEEKDAYS[(Math.floor(key / 24) + weekStartDay) % 7],
        hour: String(key % 24).padStart(2, '0'),
      }));
    }
    if (step !== 'hour') return keys.map((key) => ({ [step]: isoText(key * DAY, step === 'month' ? 7 : 10) }));
    const times = groups.map((group) => this.times[group]);
    const texts = times.map((time) => `${isoText(time + this.offsetAt(time), 13)}:00`);
    const same = Map.groupBy(texts, (text) => text);
    return texts.map((text, at) => ({
      hour: same.get(text)?.length === 1 ? text : `${text} ${localTime(this.scope, times[at]).offset}`,
    }));
  }

  /** The groups met so far and the quiet ones between them, in order. A stray date must not bring years of zeros. */
  fill(): { groups: number[]; notes: string[] } {
    const { step } = this;
    const met = this.times.slice(1).sort((a, b) => a - b);
    const notes: string[] = [];
    if (step === 'weekday-hour') {
      for (let key = 0; key < 7 * 24 && met.length > 0; key++) this.keys.add(key);
    } else {
      const [longest, stride, words] =
        step === 'hour' ? [31 * DAY, QUARTER_HOUR, '31 days'] : [366 * DAY, DAY / 2, 'a year'];
      for (let at = 1; at < met.length; at++) {
        if (met[at] - met[at - 1] > longest) notes[0] = `A quiet stretch of more than ${words} has no rows.`;
        else for (let time = met[at - 1] + stride; time < met[at]; time += stride) this.groupAt(time);
      }
    }
    const { keys, size } = this.keys;
    const groups = Array.from({ length: size }, (_, index) => index + 1).sort((a, b) => keys[a - 1] - keys[b - 1]);
    return { groups, notes };
  }

  private groupAt(time: number): number {
    const group = this.keys.add(this.keyAt(time)) + 1;
    this.times[group] ??= time;
    return group;
  }

  /** The start of an hour in UTC, the hour of the week, or else the number of the first local day. */
  private keyAt(time: number): number {
    const local = time + this.offsetAt(time);
    const day = Math.floor(local / DAY);
    const ofDay = local - day * DAY;
    const ofWeek = (day + FIRST_WEEKDAY + 7 - this.scope.site.settings.weekStartDay) % 7;
    switch (this.step) {
      case 'hour':
        return time - (ofDay % HOUR);
      case 'weekday-hour':
        return ofWeek * 24 + Math.floor(ofDay / HOUR);
      case 'week':
        return day - ofWeek;
      case 'month':
        return day + 1 - new Date(local * 1000).getUTCDate();
      default:
        return day;
    }
  }

  private offsetAt(time: number): number {
    const known = this.offsets.findLast(({ from, to }) => time >= from && time < to);
    if (known) return known.seconds;
    const local = localTime(this.scope, time);
    const from = (local.add({ seconds: 1 }).getTimeZoneTransition('previous')?.epochMilliseconds ?? -Infinity) / 1000;
    const to = (local.getTimeZoneTransition('next')?.epochMilliseconds ?? Infinity) / 1000;
    const seconds = local.offsetNanoseconds / 1e9;
    this.offsets.push({ from, to, seconds });
    return seconds;
  }
}
