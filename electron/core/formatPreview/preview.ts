import type { FormatPreview, PreviewLine, PreviewRequest } from '../../../shared/contract/formats.ts';
import type { SiteConfig } from '../../../shared/site.ts';
import { DEFAULT_SERVER } from '../../../shared/topology.ts';
import { Decoding } from '../classify/decoding.ts';
import { serverOfFile } from '../classify/topology.ts';
import { openLog } from '../import/openLog.ts';
import { StreamSource } from '../logs/byteSource.ts';
import { bufferSize, Chunker, START } from '../logs/chunker.ts';
import { HitReader } from '../logs/hitReader.ts';
import type { Layout } from '../logs/layout.ts';
import { Line } from '../logs/line.ts';
import { LogError } from '../logs/logError.ts';
import { logsIn, openFile, type LogFile } from '../logs/logFile.ts';
import { pastedLayout } from '../logs/recognise.ts';
import { needsPastedFormat } from '../logs/refusals.ts';
import { unpack, type Opener } from '../logs/unpack.ts';
import type { Pause } from '../pause.ts';
import { formatProblem } from './checkFormat.ts';
import { hitShower } from './shownHit.ts';

const LINES_SHOWN = 20;
const STEP_BYTES = 1 << 16;
const MAX_STEPS = 128;
const NOTHING: FormatPreview = { formatProblem: null, readAs: null, sampleProblem: null, lines: [] };

type CodePages = ConstructorParameters<typeof Decoding>[1];

/** The first lines of a sample, as an import with the site's settings would parse them. */
export async function previewFormat(
  site: SiteConfig,
  sample: PreviewRequest['sample'],
  pause: Pause,
): Promise<FormatPreview> {
  const problem = formatProblem(site.settings.logFormat);
  if (problem || !sample) return { ...NOTHING, formatProblem: problem };
  try {
    // Pasted lines came from no server, and are text already.
    if ('text' in sample) return await previewLog({ ...site, servers: [] }, pastedFile(sample.text), pause);
    for await (const file of logsIn(sample.path, openFile(sample.path))) return await previewLog(site, file, pause);
    return { ...NOTHING, sampleProblem: 'The archive is empty.' };
  } catch (error) {
    if (error instanceof LogError) return { ...NOTHING, sampleProblem: error.message };
    throw error;
  }
}

function pastedFile(text: string): LogFile {
  const bytes = Buffer.from(`${text}\n`);
  async function* content(): AsyncGenerator<Buffer> {
    yield bytes;
  }
  const openRaw: Opener = async () => new StreamSource(content());
  return { path: '', size: bytes.length, stamp: '', isZipMember: false, openRaw, bytesRead: () => 0 };
}

async function previewLog(site: SiteConfig, file: LogFile, pause: Pause): Promise<FormatPreview> {
  const { logFormat } = site.settings;
  try {
    const log = await openLog(file, site, pause);
    if (!log) return { ...NOTHING, sampleProblem: 'It has no lines yet.' };
    const lines = await firstLines(log.open, log.layout, site, log.server ?? DEFAULT_SERVER);
    return { ...NOTHING, readAs: log.format, lines };
  } catch (error) {
    if (!(error instanceof LogError && needsPastedFormat(error) && logFormat.trim())) throw error;
    // Each line's reason shows where the format goes wrong.
    const { open } = await unpack(file.openRaw);
    const codePages = serverOfFile(site.servers, file.path) ?? DEFAULT_SERVER;
    const lines = await firstLines(open, pastedLayout(logFormat), site, codePages);
    const fits = lines.some((line) => 'hit' in line);
    return { ...NOTHING, lines, sampleProblem: `The format fits ${fits ? 'too few' : 'none'} of its first lines.` };
  }
}

async function firstLines(open: Opener, first: Layout, site: SiteConfig, codePages: CodePages): Promise<PreviewLine[]> {
  const show = hitShower(site.settings);
  const lines: PreviewLine[] = [];
  const buffer = Buffer.alloc(bufferSize(STEP_BYTES));
  const source = await open();
  try {
    const chunker = new Chunker(source, START);
    for (let step = 0, layout = first; step < MAX_STEPS && lines.length < LINES_SHOWN; step++) {
      const chunk = await chunker.next(buffer, STEP_BYTES);
      if (!chunk) break;
      const reader = new HitReader(new Line(buffer, chunk.length), layout, site.settings);
      while (lines.length < LINES_SHOWN && reader.next()) {
        const { hit, problem, parser } = reader;
        const parsed = problem === null ? { hit: show(hit, new Decoding(parser.spelling, codePages)) } : { problem };
        lines.push({ number: lines.length + 1, ...parsed });
      }
      layout = reader.currentLayout();
    }
    return lines;
  } finally {
    await source.close();
  }
}
