import { textsOf } from '../warehouse/dictionary.ts';
import { COLUMN, textColumn, type Define } from './definition.ts';
import { byText, Pairs } from './grouping.ts';
import { rankedVisits } from './rankedVisits.ts';

function byPage(column: 'entry' | 'exit', note: string): Define {
  return (scope) =>
    rankedVisits(scope, { labels: [COLUMN.path], grouping: byText(scope.db, column, 'Path', 'path'), notes: [note] });
}

export const entryPages = byPage('entry', 'The first page of each visit.');
export const exitPages = byPage('exit', 'The last page of each visit.');

export const paths: Define = (scope) => {
  const [firstTwo, firstThree] = [new Pairs(), new Pairs()];
  const pagesOf = (group: number): number[] => {
    const [start, third] = firstThree.partsOf(group);
    return [...firstTwo.partsOf(start), third];
  };
  return rankedVisits(scope, {
    labels: [textColumn('first', 'First page'), textColumn('second', 'Second page'), textColumn('third', 'Third page')],
    grouping: {
      columns: ['entry', 'second', 'third'],
      groupsOf: ({ entry, second, third }) =>
        firstThree.groupsOf(
          firstTwo.groupsOf(
            entry.map((page, row) => second[row] && page),
            second,
          ),
          third,
        ),
      labelsOf(groups) {
        const texts = textsOf(scope.db, 'Path', groups.flatMap(pagesOf)).map((text) => text ?? '');
        return groups.map((_, at) => ({ first: texts[at * 3], second: texts[at * 3 + 1], third: texts[at * 3 + 2] }));
      },
      keyOf: (group) => pagesOf(group).join(),
    },
    notes: ['The first three pages of visits with two or more. A blank means it had ended.'],
  });
};
