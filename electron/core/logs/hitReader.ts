import { HASH, isLineEnd, isPadding, QUOTE } from './ascii.ts';
import { IisParser } from './formats/iis.ts';
import { JsonParser } from './formats/json.ts';
import { NcsaParser } from './formats/ncsa.ts';
import { PatternParser } from './formats/pattern.ts';
import { applyDirective, hasDateColumn, NO_FIELDS, W3cParser } from './formats/w3c.ts';
import { FIELD, Hit } from './hit.ts';
import type { Layout, ParseOptions, Parser } from './layout.ts';
import { MAX_LINE_BYTES, type Line } from './line.ts';
import { AheadReader, AheadWriter, type Numbering, type ParsedAhead } from './parsedAhead.ts';

export function createParser(layout: Layout, options: ParseOptions): Parser {
  switch (layout.kind) {
    case 'w3c':
      return new W3cParser(layout, options);
    case 'ncsa':
      return new NcsaParser(options);
    case 'iis':
      return new IisParser(layout.dateOrder, options);
    case 'json':
      return new JsonParser(options);
    case 'pattern':
      return new PatternParser(layout.format, options);
  }
}

/** A W3C header also ends an NCSA log, as when logs of both kinds were joined. */
function afterDirective(layout: Layout, directive: string): Layout {
  if (layout.kind === 'w3c') return applyDirective(layout, directive);
  const started = applyDirective(NO_FIELDS, directive);
  return started === NO_FIELDS ? layout : started;
}

function followsDirectives({ kind }: Layout): boolean {
  return kind === 'w3c' || kind === 'ncsa';
}

/** A loop over a whole chunk would be compiled twice: once while it runs, and again for its next call. */
export const LINES_PER_CALL = 32;

/** Walks the data lines of a buffer, following the directives between them. */
export class HitReader {
  readonly hit = new Hit();
  readonly line: Line;
  /** The one that read the current line. */
  parser: Parser;
  /** Why the current line is malformed, or null when `hit` holds it. */
  problem: string | null = null;
  private layout: Layout;
  private layoutParser: Parser;
  private ncsaParser: Parser | undefined;
  private readonly options: ParseOptions;
  private readonly ahead: AheadReader | null;

  constructor(line: Line, layout: Layout, options: ParseOptions, ahead: ParsedAhead | null = null) {
    this.ahead = ahead && new AheadReader(ahead);
    this.line = line;
    this.layout = layout;
    this.options = options;
    this.parser = this.layoutParser = createParser(layout, options);
  }

  next(): boolean {
    if (this.parser !== this.layoutParser) this.parser = this.layoutParser;
    this.problem = null;
    return this.ahead?.read(this.hit, this.line) || this.parseNext();
  }

  /** Parses the ordinary lines for another reader of the same text, until few turn out so. This one is then used up. */
  parseAhead(room: Int32Array, visitors: Numbering | null): ParsedAhead {
    const writer = new AheadWriter(room, visitors);
    while (this.parseSomeAhead(writer));
    return writer.finish(this.line.isAtEnd ? this.currentLayout() : null);
  }

  /** Gives whether it is worth going on. */
  private parseSomeAhead(writer: AheadWriter): boolean {
    const { line, hit } = this;
    let isWorthIt = false;
    for (let count = 0; count < LINES_PER_CALL; count++) {
      const { position, number } = line;
      if (!this.next()) return false;
      const isOrdinary =
        this.problem === null &&
        !this.isStateful &&
        line.number === number + 1 &&
        this.parser === this.layoutParser &&
        hit.view === line.view;
      if (isOrdinary && writer.add(hit, line, position)) isWorthIt = true;
    }
    return isWorthIt;
  }

  /** Without a date column, each line's date follows from the lines before. */
  private get isStateful(): boolean {
    return this.layoutParser instanceof W3cParser && !this.layoutParser.hasDates;
  }

  private parseNext(): boolean {
    const { line, hit } = this;
    let layoutChanged = false;
    while (line.advance(this.parser.delimiter)) {
      if (line.isDirective) {
        if (!followsDirectives(this.layout)) continue;
        this.layout = afterDirective(layoutChanged ? this.layout : this.currentLayout(), line.text());
        layoutChanged = true;
        continue;
      }
      if (layoutChanged) this.useLayout();
      hit.useText(line);
      hit.visitor = 0;
      this.problem = line.end - line.start > MAX_LINE_BYTES ? 'It is longer than 1 MiB' : this.parser.parse(line, hit);
      if (this.problem !== null && this.layout.kind === 'w3c') this.tryAsNcsa();
      return true;
    }
    if (layoutChanged) this.useLayout();
    return false;
  }

  /** Reads a last line that had no line end, and tells if it looks whole. Cut after its bytes, a combined line parses. */
  isWholeLine(): boolean {
    if (!this.next()) return false;
    const needsAgent = this.layout.kind === 'ncsa' ? this.layout.isCombined : this.parser !== this.layoutParser;
    return this.problem === null && (!needsAgent || this.hit.has(FIELD.agent));
  }

  currentLayout(): Layout {
    const { layout, layoutParser: parser } = this;
    return layout.kind === 'w3c' && parser instanceof W3cParser ? { ...layout, lastTime: parser.lastTime } : layout;
  }

  private useLayout(): void {
    const { delimiter } = this.parser;
    this.layoutParser = createParser(this.layout, this.options);
    // The current line is already marked, perhaps at another parser's delimiter.
    if (this.layoutParser.delimiter !== delimiter) this.line.markAgain(this.layoutParser.delimiter);
    this.parser = this.layoutParser;
  }

  /** NCSA lines have no header to announce them after a W3C log. */
  private tryAsNcsa(): void {
    const { line, hit } = this;
    if (line.end - line.start > MAX_LINE_BYTES) return;
    line.markAgain(QUOTE);
    this.parser = this.ncsaParser ??= new NcsaParser(this.options);
    if (this.parser.parse(line, hit) === null) this.problem = null;
  }
}

/** The layout after the lines, found from their directives alone; null when it depends on the other lines too. */
export function layoutAfter(layout: Layout, lines: Buffer): Layout | null {
  if (!followsDirectives(layout)) return layout;
  let after = layout;
  for (let at = lines.indexOf(HASH); at >= 0; at = lines.indexOf(HASH, at + 1)) {
    let before = at - 1;
    while (isPadding(lines[before])) before--;
    if (before >= 0 && !isLineEnd(lines[before])) continue;
    const start = at;
    while (at < lines.length && !isLineEnd(lines[at])) at++;
    after = afterDirective(after, lines.toString('utf8', start, at));
  }
  return after.kind !== 'w3c' || hasDateColumn(after) ? after : null;
}
