import type { ReportColumn } from '../../../shared/reports.ts';
import { textColumn, type Define } from './definition.ts';
import type { Grouping, VisitTypes } from './grouping.ts';
import { rankedVisits } from './rankedVisits.ts';

/** Each band's label, with the most that it holds. */
type Bands = [label: string, most: number][];

function inBands(
  label: ReportColumn,
  bands: Bands,
  size: Pick<Grouping<VisitTypes>, 'columns' | 'groupsOf'>,
  note: string,
): Define {
  const limits = Float64Array.from(bands, ([, most]) => most);
  const grouping: Grouping<VisitTypes> = {
    columns: size.columns,
    groupsOf(block) {
      const sizes = size.groupsOf(block);
      const groups = new Uint32Array(sizes.length);
      for (let row = 0; row < sizes.length; row++) {
        let band = 0;
        while (sizes[row] > limits[band]) band++;
        groups[row] = band + 1;
      }
      return groups;
    },
    labelsOf: (groups) => groups.map((group) => ({ [label.key]: bands[group - 1][0] })),
    keyOf: String,
  };
  const fixedGroups = bands.map((_, band) => band + 1);
  return (scope) => rankedVisits(scope, { labels: [label], grouping, fixedGroups, notes: [note] });
}

export const visitLength = inBands(
  textColumn('length', 'Length'),
  [
    ['0 seconds', 0],
    ['1 to 10 seconds', 10],
    ['11 to 30 seconds', 30],
    ['31 to 60 seconds', 60],
    ['1 to 3 minutes', 180],
    ['3 to 10 minutes', 600],
    ['10 to 30 minutes', 1800],
    ['30 to 60 minutes', 3600],
    ['Over an hour', Infinity],
  ],
  { columns: ['time', 'last'], groupsOf: ({ time, last }) => last.map((end, row) => end - time[row]) },
  "From a visit's first request to its last, so a visit of one page lasts 0 seconds.",
);

export const visitDepth = inBands(
  textColumn('depth', 'Depth'),
  [
    ['1 page', 1],
    ['2 pages', 2],
    ['3 pages', 3],
    ['4 pages', 4],
    ['5 pages', 5],
    ['6 to 10 pages', 10],
    ['11 to 20 pages', 20],
    ['21 to 50 pages', 50],
    ['Over 50 pages', Infinity],
  ],
  { columns: ['requests'], groupsOf: ({ requests }) => requests },
  'The page requests in each visit, repeats included.',
);
