const counts = new Intl.NumberFormat();
const shortNumbers = new Intl.NumberFormat(undefined, { maximumSignificantDigits: 3 });
const percents = new Intl.NumberFormat(undefined, { style: 'percent', minimumFractionDigits: 1 });
const durations = new Intl.DurationFormat('en', { style: 'short' });
const BYTE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB', 'PB'];

export function formatCount(count: number): string {
  return counts.format(count);
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatBytes(bytes: number): string {
  const rounded = Number(bytes.toPrecision(3));
  const unit = Math.min(Math.floor(Math.log10(Math.max(rounded, 1)) / 3), BYTE_UNITS.length - 1);
  return `${shortNumbers.format(rounded / 1000 ** unit)} ${BYTE_UNITS[unit]}`;
}

export function formatShare(part: number, whole: number): string {
  const share = whole > 0 ? part / whole : 0;
  return share > 0 && share < 0.001 ? `<${percents.format(0.001)}` : percents.format(share);
}

export function formatDuration(seconds: number): string {
  if (seconds < 1) return 'under 1 sec';
  return durations.format(Temporal.Duration.from({ seconds: Math.round(seconds) }).round({ largestUnit: 'hours' }));
}

export function formatTime(seconds: number, timeZone: string): string {
  const time = Temporal.Instant.fromEpochMilliseconds(Math.round(seconds * 1000)).toZonedDateTimeISO(timeZone);
  return time.toPlainDateTime().toString({ smallestUnit: 'minute' }).replace('T', ' ');
}

interface Span {
  firstTime: number | null;
  lastTime: number | null;
}

/** Empty when no time is known. The end's date is left out when it is the start's. */
export function formatSpan({ firstTime, lastTime }: Span, timeZone: string): string {
  if (firstTime === null) return '';
  const first = formatTime(firstTime, timeZone);
  if (lastTime === null) return `from ${first}`;
  return `${first} – ${formatTime(lastTime, timeZone).replace(`${first.split(' ')[0]} `, '')}`;
}

export function fileName(path: string): string {
  return path.split(/[\\/]/).at(-1) || path;
}

/** Cuts off the folder that all the files share. IIS gives every site's logs the same names, so the rest is kept. */
export function shortPaths(files: { path: string }[]): (path: string) => string {
  let shared = files.at(0)?.path.replace(/[^\\/]*$/, '') ?? '';
  for (const { path } of files) {
    while (!path.startsWith(shared)) shared = shared.replace(/[^\\/]*[\\/]$/, '');
  }
  return (path) => path.slice(shared.length);
}
