import { hash } from 'node:crypto';
import { formatCell, topRowsNote, totalsLine } from '../../../shared/reportCells.ts';
import type { Report } from '../../../shared/reports.ts';
import { Markup, markup } from './markup.ts';
import { svgChart } from './svgChart.ts';
import { batchesOf } from './table.ts';

const STYLE = `
:root { color-scheme: light dark; --faint: light-dark(#5d6670, #a4adb6); --line: light-dark(#e1e4e8, #343a40); }
body { max-width: 1000px; margin: 0 auto; padding: 36px 24px; font: 14px/1.45 "Segoe UI", system-ui, sans-serif;
  font-variant-numeric: tabular-nums; color: light-dark(#1b1f23, #eceff1); background: light-dark(#fff, #14171a); }
header { border-left: 4px solid #14a394; padding-left: 14px; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 26px; font-weight: 600; }
p { margin: 4px 0; color: var(--faint); }
figure { margin: 24px 0; padding: 16px; border: 1px solid var(--line); border-radius: 8px; break-inside: avoid; }
figcaption { display: flex; flex-wrap: wrap; gap: 4px 18px; margin-bottom: 12px; font-size: 13px; }
text { font-size: 12px; fill: var(--faint); dominant-baseline: central; }
polyline { fill: none; stroke-width: 2; stroke-linejoin: round; }
.grid { stroke: var(--line); }
table { width: 100%; margin: 20px 0; border-collapse: collapse; font-size: 13px; }
th, td { padding: 6px 8px; border-bottom: 1px solid var(--line); text-align: right; }
td { white-space: nowrap; }
th { vertical-align: bottom; }
.text { min-width: 8em; text-align: left; white-space: normal; overflow-wrap: anywhere; }
th, .total td { font-weight: 600; background: light-dark(#f6f7f8, #1d2125); }
`;

const POLICY = `default-src 'none'; style-src 'sha256-${hash('sha256', STYLE, 'base64')}'; base-uri 'none'; form-action 'none'`;

/** One page that needs no other file and runs nothing, in pieces. */
export function* htmlPage(report: Report): Generator<string> {
  const { title, subtitle, columns, rows, notes } = report;
  const classes = columns.map(({ type }) => (type === 'text' ? markup` class="text"` : null));
  const cells = (texts: string[]): Markup[] => texts.map((text, index) => markup`<td${classes[index]}>${text}</td>`);
  const totals = totalsLine(report);

  yield markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: ${subtitle}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header><h1>${title}</h1><p>${subtitle}</p></header>
${svgChart(report)}
${[topRowsNote(report) ?? [], notes].flat().map((note) => markup`<p>${note}</p>`)}
<table>
<thead><tr>${columns.map(({ label }, index) => markup`<th scope="col"${classes[index]}>${label}</th>`)}</tr></thead>
<tbody>
`.text;
  for (const batch of batchesOf(rows)) {
    const lines = batch.map((row) => cells(columns.map(({ key, type }) => formatCell(type, row[key]))));
    yield lines.map((line) => markup`<tr>${line}</tr>\n`.text).join('');
  }
  yield markup`${totals && markup`<tr class="total">${cells(totals)}</tr>`}
</tbody>
</table>
<footer><p>Made with Winnow</p></footer>
</body>
</html>
`.text;
}
