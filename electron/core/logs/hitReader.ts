import { HASH, isLineEnd, isPadding } from './ascii.ts';
import { IisParser } from './formats/iis.ts';
import { JsonParser } from './formats/json.ts';
import { NcsaParser } from './formats/ncsa.ts';
import { PatternParser } from './formats/pattern.ts';
import { applyDirective, hasDateColumn, W3cParser } from './formats/w3c.ts';
import { FIELD, Hit } from './hit.ts';
import type { Layout, ParseOptions, Parser, W3cLayout } from './layout.ts';
import { MAX_LINE_BYTES, type Line } from './line.ts';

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

/** Walks the data lines of a buffer, following the directives between them. */
export class HitReader {
  readonly hit = new Hit();
  readonly line: Line;
  parser: Parser;
  /** Why the current line is malformed, or null when `hit` holds it. */
  problem: string | null = null;
  private layout: Layout;
  private readonly options: ParseOptions;

  constructor(line: Line, layout: Layout, options: ParseOptions) {
    this.line = line;
    this.layout = layout;
    this.options = options;
    this.parser = createParser(layout, options);
  }

  next(): boolean {
    const { line, hit } = this;
    let layoutChanged = false;
    while (line.advance(this.parser.delimiter)) {
      if (line.isDirective) {
        if (this.layout.kind !== 'w3c') continue;
        this.layout = applyDirective(layoutChanged ? this.layout : (this.currentLayout() as W3cLayout), line.text());
        layoutChanged = true;
        continue;
      }
      if (layoutChanged) this.useLayout();
      hit.bytes = line.bytes;
      hit.view = line.view;
      this.problem = line.end - line.start > MAX_LINE_BYTES ? 'It is longer than 1 MiB' : this.parser.parse(line, hit);
      return true;
    }
    if (layoutChanged) this.useLayout();
    return false;
  }

  /** Whether a last line without a line end looks whole. Cut after its byte count, a combined line still parses. */
  looksWhole(): boolean {
    return (
      this.problem === null && !(this.layout.kind === 'ncsa' && this.layout.isCombined && !this.hit.has(FIELD.agent))
    );
  }

  currentLayout(): Layout {
    const { layout, parser } = this;
    return layout.kind === 'w3c' && parser instanceof W3cParser ? { ...layout, lastTime: parser.lastTime } : layout;
  }

  private useLayout(): void {
    const { delimiter } = this.parser;
    this.parser = createParser(this.layout, this.options);
    this.parser.delimiter = delimiter;
    this.hit.ends.fill(0);
  }
}

/** The layout after the lines, found from their directives alone; null when it depends on the other lines too. */
export function layoutAfter(layout: Layout, lines: Buffer): Layout | null {
  if (layout.kind !== 'w3c') return layout;
  let after = layout;
  for (let at = lines.indexOf(HASH); at >= 0; at = lines.indexOf(HASH, at + 1)) {
    let before = at - 1;
    while (isPadding(lines[before])) before--;
    if (before >= 0 && !isLineEnd(lines[before])) continue;
    const start = at;
    while (at < lines.length && !isLineEnd(lines[at])) at++;
    after = applyDirective(after, lines.toString('utf8', start, at));
  }
  return hasDateColumn(after) ? after : null;
}
