import type { Server } from '../../../shared/site.ts';
import type { Pause } from '../pause.ts';
import { SPACE } from './ascii.ts';
import { crc32 } from './checksums.ts';
import { bufferSize, Chunker, START } from './chunker.ts';
import { dateOrderOf, dateOrderWarning, pastedDateOrder } from './formats/iis.ts';
import { applyDirective, isFieldsDirective, NO_FIELDS } from './formats/w3c.ts';
import { FIELD } from './hit.ts';
import { HitReader } from './hitReader.ts';
import type { Layout, ParseOptions } from './layout.ts';
import { BUFFER_SLACK, Line, MAX_LINE_BYTES } from './line.ts';
import { checkFields, checkUnaltered, misplacedAgent, unrecognised } from './refusals.ts';
import type { Opener } from './unpack.ts';

export interface RecogniseOptions extends ParseOptions {
  logType: Server['logType'];
  /** A pasted #Fields line, LogFormat, log_format or date order; or empty. */
  logFormat: string;
}

export interface Recognised {
  /** At the start of the text. */
  layout: Layout;
  format: string;
  /** A digest of the start of the first data line, which finds the files that this one may be a copy of. */
  head: number;
  /** Worked out only when it is asked for, which an import does not do. */
  firstTime: () => number | null;
  /** What had to be assumed. */
  warning?: string;
}

/** The head of a log whose first line is still being written. */
export const ANY_HEAD = 0;
const HEAD_BYTES = 48;
const SAMPLE_STEP = 1 << 14;
const MAX_SAMPLE_BYTES = 8 << 20;
const ENOUGH_LINES = 20;
const MAX_LINES = 2000;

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
export async function recognise(open: Opener, options: RecogniseOptions, pause: Pause): Promise<Recognised | null> {
  const source = await open();
  const buffer = spareBuffers.pop() ?? Buffer.allocUnsafeSlow(bufferSize(MAX_LINE_BYTES));
  try {
    const chunker = new Chunker(source, START);
    let padded = Buffer.alloc(BUFFER_SLACK);
    let isUnterminated = false;
    for (let step = SAMPLE_STEP; ; step = Math.min(step * 4, MAX_LINE_BYTES)) {
      await pause();
      const chunk = await chunker.next(buffer, step);
      if (chunk) {
        const added = buffer.subarray(0, chunk.length);
        padded = Buffer.concat([padded.subarray(0, -BUFFER_SLACK), added], padded.length + added.length);
      }
      isUnterminated ||= chunk?.isUnterminated ?? false;
      const sample = sampleOf(padded, isUnterminated);
      const isAll =
        !chunk || sample.texts.length === MAX_LINES || chunk.end.offset - chunker.paddingDropped > MAX_SAMPLE_BYTES;
      if (!isAll && sample.texts.length < ENOUGH_LINES) continue;
      if (sample.texts.length === 0 && !chunk) return null;
      if (sample.fieldsDirective) checkFields(sample.fieldsDirective);
      checkUnaltered(sample.texts, sample.fieldsDirective);
      const recognised = bestFit(sample, options);
      if (recognised) return recognised;
      if (isAll) throw unrecognised(sample.texts, options.logType === 'auto' ? null : FORMAT_NAMES[options.logType]);
    }
  } finally {
    spareBuffers.push(buffer);
    await source.close();
  }
}

function sampleOf(bytes: Buffer, isUnterminated: boolean): Sample {
  const length = bytes.length - BUFFER_SLACK;
  const sample: Sample = {
    lines: () => new Line(bytes, length),
    texts: [],
    fieldsDirective: undefined,
    head: ANY_HEAD,
  };
  for (const line = sample.lines(); sample.texts.length < MAX_LINES && line.advance(SPACE);) {
    const lineText = line.text();
    if (line.isDirective) {
      if (isFieldsDirective(lineText)) sample.fieldsDirective ??= lineText;
    } else if (sample.texts.push(lineText) === 1) {
      const head = bytes.subarray(line.start, Math.min(line.end, line.start + HEAD_BYTES));
      const mayGrow = isUnterminated && line.end + 1 === length && head.length < HEAD_BYTES;
      if (!mayGrow) sample.head = crc32(head);
    }
  }
  return sample;
}

export function pastedLayout(format: string): Layout {
  const dateOrder = pastedDateOrder(format);
  if (dateOrder) return { kind: 'iis', dateOrder };
  return /^\s*#/.test(format)
    ? format
        .trim()
        .split(/\s*[\r\n]\s*/)
        .reduce(applyDirective, NO_FIELDS)
    : { kind: 'pattern', format };
}

function bestFit(sample: Sample, options: RecogniseOptions): Recognised | null {
  const { head, fieldsDirective, texts } = sample;
  const isAllowed = (kind: Layout['kind']): boolean => options.logType === 'auto' || options.logType === kind;
  const pasted = options.logFormat.trim() ? pastedLayout(options.logFormat) : null;
  if (fieldsDirective) {
    if (!isAllowed('w3c')) return null;
    // Rotation can leave lines above the first header.
    const layout = pasted?.kind === 'w3c' ? pasted : NO_FIELDS;
    return { layout, format: FORMAT_NAMES.w3c, head, firstTime: () => firstTimeIn(sample, layout, options) };
  }

  const builtIn: Layout[] = [
    { kind: 'ncsa', isCombined: false },
    { kind: 'iis', dateOrder: dateOrderOf(texts) },
    { kind: 'json' },
  ];
  const layouts = builtIn.filter(({ kind }) => isAllowed(kind));
  if (pasted) layouts.unshift(pasted);
  let best: Recognised | null = null;
  let mostFitting = 0;
  for (const layout of layouts) {
    if (mostFitting === texts.length) break;
    const { fitting, withAgent, withMisplacedAgent } = tryLayout(sample, layout, options);
    // A server's own messages can far outnumber the requests in a JSON log.
    if (fitting <= mostFitting || (layout.kind !== 'json' && fitting * 10 < texts.length)) continue;
    if (layout.kind === 'ncsa' && withMisplacedAgent * 2 > fitting) throw misplacedAgent();
    mostFitting = fitting;
    const isCombined = withAgent > 0;
    const firstTime = (): number | null => firstTimeIn(sample, layout, options);
    best =
      layout.kind === 'ncsa'
        ? { layout: { ...layout, isCombined }, format: isCombined ? 'NCSA combined' : 'NCSA common', head, firstTime }
        : { layout, format: FORMAT_NAMES[layout.kind], head, firstTime };
  }
  if (best?.layout.kind === 'iis' && best.layout !== pasted) best.warning = dateOrderWarning(texts);
  return best;
}

function firstTimeIn(sample: Sample, layout: Layout, options: ParseOptions): number | null {
  const reader = new HitReader(sample.lines(), layout, options);
  while (reader.next()) if (reader.problem === null) return reader.hit.time;
  return null;
}

function tryLayout(
  sample: Sample,
  layout: Layout,
  options: ParseOptions,
): { fitting: number; withAgent: number; withMisplacedAgent: number } {
  const fit = { fitting: 0, withAgent: 0, withMisplacedAgent: 0 };
  const reader = new HitReader(sample.lines(), layout, options);
  for (let count = 0; count < sample.texts.length && reader.next(); count++) {
    if (reader.problem !== null) continue;
    fit.fitting++;
    if (reader.hit.has(FIELD.agent)) fit.withAgent++;
    const namesBrowser = (field: number): boolean => reader.hit.startsWith(field, 'Mozilla/');
    if (!namesBrowser(FIELD.agent) && [FIELD.referrer, FIELD.cookie, FIELD.forwarded].some(namesBrowser))
      fit.withMisplacedAgent++;
  }
  return fit;
}
