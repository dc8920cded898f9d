import { crc32 } from 'node:zlib';
import type { Server } from '../../../shared/site.ts';
import { SPACE } from './ascii.ts';
import { bufferSize, Chunker, START } from './chunker.ts';
import { dateOrderOf } from './formats/iis.ts';
import { applyDirective, NO_FIELDS, rolesOf } from './formats/w3c.ts';
import { FIELD } from './hit.ts';
import { HitReader } from './hitReader.ts';
import type { Layout, ParseOptions } from './layout.ts';
import { BUFFER_SLACK, Line, MAX_LINE_BYTES } from './line.ts';
import { LogError } from './logError.ts';
import type { Opener } from './unpack.ts';

export interface RecogniseOptions extends ParseOptions {
  logType: Server['logType'];
  /** A pasted #Fields line, LogFormat or log_format; or empty. */
  logFormat: string;
}

export interface Recognised {
  /** At the start of the text. */
  layout: Layout;
  format: string;
  /** A digest of the start of the first data line, which finds the files that this one may be a copy of. */
  head: number;
  firstTime: number | null;
}

/** The head of a log whose first line is still being written. */
export const ANY_HEAD = 0;
const HEAD_BYTES = 48;
const SAMPLE_STEP = 1 << 14;
const MAX_SAMPLE_BYTES = 8 << 20;
const ENOUGH_LINES = 20;
const MAX_LINES = 2000;
const PASTE_ADVICE = 'Paste its format on the Log Files tab of Advanced, or give it to "winnow set logFormat".';

export const FORMAT_NAMES: Record<Layout['kind'], string> = {
  w3c: 'W3C extended',
  ncsa: 'NCSA',
  iis: 'IIS native',
  json: 'JSON lines',
  pattern: 'Pasted format',
};

/** The first lines of a log. */
interface Sample {
  lines: () => Line;
  /** The data lines, as text. */
  texts: string[];
  fieldsDirective: string | undefined;
  head: number;
}

const spareBuffers: Buffer[] = [];

/** Tells a log's format from its first lines, reading further while none fits. Null when it has no data lines yet. */
export async function recognise(open: Opener, options: RecogniseOptions): Promise<Recognised | null> {
  const source = await open();
  const buffer = spareBuffers.pop() ?? Buffer.allocUnsafeSlow(bufferSize(MAX_LINE_BYTES));
  try {
    const chunker = new Chunker(source, START);
    let text = Buffer.alloc(0);
    let isUnterminated = false;
    for (let step = SAMPLE_STEP; ; step = Math.min(step * 4, MAX_LINE_BYTES)) {
      const chunk = await chunker.next(buffer, step);
      if (chunk) text = Buffer.concat([text, buffer.subarray(0, chunk.length)]);
      isUnterminated ||= chunk?.isUnterminated ?? false;
      const sample = sampleOf(text, isUnterminated);
      const isAll =
        !chunk || sample.texts.length === MAX_LINES || chunk.end.offset - chunker.paddingDropped > MAX_SAMPLE_BYTES;
      if (!isAll && sample.texts.length < ENOUGH_LINES) continue;
      if (sample.texts.length === 0 && !chunk) return null;
      const recognised = bestFit(sample, options);
      if (recognised) return recognised;
      if (isAll) throw new LogError('notALog', whyUnrecognised(sample, options));
    }
  } finally {
    spareBuffers.push(buffer);
    await source.close();
  }
}

function sampleOf(text: Buffer, isUnterminated: boolean): Sample {
  const bytes = Buffer.concat([text], text.length + BUFFER_SLACK);
  const sample: Sample = {
    lines: () => new Line(bytes, text.length),
    texts: [],
    fieldsDirective: undefined,
    head: ANY_HEAD,
  };
  for (const line = sample.lines(); sample.texts.length < MAX_LINES && line.advance(SPACE);) {
    const lineText = line.text();
    if (line.isDirective) {
      if (/^#\s*fields\s*:/i.test(lineText)) sample.fieldsDirective ??= lineText;
    } else if (sample.texts.push(lineText) === 1) {
      const head = bytes.subarray(line.start, Math.min(line.end, line.start + HEAD_BYTES));
      const mayGrow = isUnterminated && line.end + 1 === text.length && head.length < HEAD_BYTES;
      if (!mayGrow) sample.head = crc32(head);
    }
  }
  return sample;
}

export function pastedLayout(format: string): Layout {
  return /^\s*#/.test(format) ? applyDirective(NO_FIELDS, format.trim()) : { kind: 'pattern', format };
}

function bestFit(sample: Sample, options: RecogniseOptions): Recognised | null {
  const { head, fieldsDirective, texts } = sample;
  const isAllowed = (kind: Layout['kind']): boolean => options.logType === 'auto' || options.logType === kind;
  if (fieldsDirective && isAllowed('w3c')) {
    checkFields(applyDirective(NO_FIELDS, fieldsDirective).fields);
    const reader = new HitReader(sample.lines(), NO_FIELDS, options);
    while (reader.next() && reader.problem !== null);
    return { layout: NO_FIELDS, format: FORMAT_NAMES.w3c, head, firstTime: reader.problem ? null : reader.hit.time };
  }

  const builtIn: Layout[] = [
    { kind: 'ncsa', isCombined: false },
    { kind: 'iis', dateOrder: dateOrderOf(texts) },
    { kind: 'json' },
  ];
  const layouts = builtIn.filter(({ kind }) => isAllowed(kind));
  if (options.logFormat.trim()) layouts.unshift(pastedLayout(options.logFormat));
  let best: Recognised | null = null;
  let mostFitting = 0;
  for (const layout of layouts) {
    if (mostFitting === texts.length) break;
    const { fitting, withAgent, firstTime } = tryLayout(sample, layout, options);
    // A server's own messages can far outnumber the requests in a JSON log.
    if (fitting <= mostFitting || (layout.kind !== 'json' && fitting * 10 < texts.length)) continue;
    mostFitting = fitting;
    const isCombined = withAgent > 0;
    best =
      layout.kind === 'ncsa'
        ? { layout: { ...layout, isCombined }, format: isCombined ? 'NCSA combined' : 'NCSA common', head, firstTime }
        : { layout, format: FORMAT_NAMES[layout.kind], head, firstTime };
  }
  return best;
}

function tryLayout(
  sample: Sample,
  layout: Layout,
  options: ParseOptions,
): { fitting: number; withAgent: number; firstTime: number | null } {
  const fit = { fitting: 0, withAgent: 0, firstTime: null as number | null };
  const reader = new HitReader(sample.lines(), layout, options);
  for (let count = 0; count < sample.texts.length && reader.next(); count++) {
    if (reader.problem !== null) continue;
    fit.fitting++;
    fit.firstTime ??= reader.hit.time;
    if (reader.hit.has(FIELD.agent)) fit.withAgent++;
  }
  return fit;
}

function checkFields(fields: string[]): void {
  if (fields.includes('s-reason')) {
    throw new LogError(
      'notALog',
      'It is an HTTP.sys error log (HTTPERR), not an access log. Those are in the W3SVC folders.',
    );
  }
  const roles = rolesOf(fields);
  if (!roles.includes('time')) {
    throw new LogError(
      'notALog',
      'Its #Fields line names no "time" field. The names must be separated by spaces or tabs.',
    );
  }
  const webRoles = ['path', 'target', 'method', 'status', 'sent', 'client'];
  if (!roles.some((role) => webRoles.includes(role ?? ''))) {
    throw new LogError(
      'notALog',
      'Its #Fields line names none of the fields of a web server, so it is not an access log.',
    );
  }
}

function whyUnrecognised({ texts, fieldsDirective }: Sample, { logType }: RecogniseOptions): string {
  const start = texts
    .slice(0, ENOUGH_LINES)
    .map((text) => text.slice(0, 2000))
    .join('');
  const mostly = (pattern: RegExp): boolean =>
    texts.filter((text) => pattern.test(text.slice(0, 200))).length * 2 > texts.length;
  if (start.replace(/[^\0-\x08\x0e-\x1a\ufffd]/g, '').length * 10 > start.length)
    return 'It is a binary file, not a log.';
  if (texts.some((text) => text.length > MAX_LINE_BYTES))
    return 'It has a line longer than 1 MiB and none of an access log.';
  if (logType !== 'auto') return `It is not in the ${FORMAT_NAMES[logType]} format, which is its server's log type.`;
  if (!fieldsDirective && mostly(/^\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d\S*\s.*\s[A-Z]{3,7}\s\//)) {
    return `It looks like a W3C log without its #Fields line. ${PASTE_ADVICE}`;
  }
  if (mostly(/\[(\w+:)?(error|warn|notice|info|debug|crit)\]/)) return 'It is an error log, not an access log.';
  if (mostly(/"[A-Z]{3,7} \S+/))
    return `Its lines hold requests, but not in a layout that Winnow knows. ${PASTE_ADVICE}`;
  return `It is not an access log in W3C, NCSA, IIS or JSON format. If it is one in another layout: ${PASTE_ADVICE}`;
}
