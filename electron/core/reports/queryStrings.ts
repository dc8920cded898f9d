import { textsOf } from '../warehouse/dictionary.ts';
import { PARAMETERS } from '../warehouse/factTables.ts';
import { COLUMN, textColumn, type Define, type ReportBody } from './definition.ts';
import { countDistinct, type Part } from './distinct.ts';
import { visitsWithGroup } from './drillDown.ts';
import { lookUp, Pairs, type Grouping } from './grouping.ts';
import { rankFacts } from './rankedRequests.ts';
import { placesOf } from './ranking.ts';
import { scanFacts } from './scan.ts';
import { TextClasses } from './textClasses.ts';
import { UserTable } from './userTable.ts';

export const queryStrings: Define = (scope, by) => {
  const isMultiple = by === 'multiple';
  const named = scope.site.queryParameters.filter(({ multiValued }) => multiValued === isMultiple);
  const spellings = new Map(named.map(({ name }) => [name.toLowerCase(), name]));
  const classes = new TextClasses(scope.db, 'Term', (name) => spellings.get(name.toLowerCase()) ?? '');
  const pairs = new Pairs();
  const nameOf = (group: number): string => classes.names[pairs.partsOf(group)[0]];
  const valueOf = (group: number): number => pairs.partsOf(group)[1];
  const grouping: Grouping<typeof PARAMETERS.types> = {
    columns: ['name', 'value'],
    groupsOf: ({ name, value }) =>
      pairs.groupsOf(
        classes.classesOf(name).map((one) => (classes.names[one] === '' ? 0 : one)),
        value,
      ),
    labelsOf: (groups) =>
      textsOf(scope.db, 'Term', groups.map(valueOf)).map((value, at) => ({ parameter: nameOf(groups[at]), value })),
    keyOf: (group) => `${valueOf(group)} ${nameOf(group)}`,
  };

  const noteFor = (rowCount: number): string => {
    const kind = isMultiple ? 'multi-valued' : 'single-valued';
    if (named.length === 0) {
      return `The site names no ${kind} parameter. Add one on the Query Strings tab of the Advanced properties, then apply current rules to past imports.`;
    }
    if (rowCount === 0) {
      return `No request here has a value for ${[...spellings.values()].join(', ')}. If the logs were imported before the parameter was named, apply current rules to past imports.`;
    }
    return isMultiple
      ? 'A request counts once for each of its values.'
      : 'A request counts for the first value of each parameter.';
  };
  const run = (limit: number): ReportBody => {
    const { groups, labels, rowCount, requests, parts } = rankFacts(scope, PARAMETERS, grouping, limit);
    const places = placesOf(groups);
    const users = new UserTable(scope);
    const sightings = Array.from(scanFacts(scope, PARAMETERS, ['user']), ({ user }, part): Part => {
      const shown = lookUp(parts[part], places);
      return [shown, users.add(user, shown)];
    });
    const userCounts = countDistinct(sightings, groups.length, users.size);
    return {
      columns: [textColumn('parameter', 'Parameter'), textColumn('value', 'Value'), COLUMN.requests, COLUMN.users],
      rows: groups.map((group, at) => ({ ...labels[at], requests: requests.of(group), users: userCounts[at + 1] })),
      rowCount,
      totals: {},
      drillKeys: groups.map(grouping.keyOf),
      chart: { kind: 'bars', labels: ['parameter', 'value'], value: 'requests' },
      notes: [noteFor(rowCount)],
    };
  };
  return { run, drill: (drillKey) => visitsWithGroup(scope, PARAMETERS, grouping, drillKey) };
};
