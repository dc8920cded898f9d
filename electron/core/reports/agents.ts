import Bowser from 'bowser';
import { textColumn, type Define } from './definition.ts';
import { rankedVisits } from './rankedVisits.ts';
import { cachedClasses } from './textClasses.ts';

/** Real agents are shorter, and the parser's patterns slow down on long text. */
const LONGEST_AGENT = 512;

function byAgent(key: string, label: string, read: (parser: Bowser.Parser.Parser) => string | undefined): Define {
  const classesIn = cachedClasses('Agent', (agent) =>
    agent === '' ? '(No agent)' : read(Bowser.getParser(agent.slice(0, LONGEST_AGENT), true))?.trim() || '(Unknown)',
  );
  return (scope) => {
    const classes = classesIn(scope.db);
    return rankedVisits(scope, {
      labels: [textColumn(key, label)],
      grouping: {
        columns: ['agent'],
        groupsOf: ({ agent }) => classes.classesOf(agent),
        labelsOf: (groups) => groups.map((group) => ({ [key]: classes.names[group] })),
        keyOf: (group) => classes.names[group],
      },
      notes: ["As the user agent of each visit's first request gives it."],
    });
  };
}

/** For an agent that it does not know, the parser gives a stretch of the agent as the name. */
const KNOWN_BROWSERS = Object.values(Bowser.BROWSER_MAP);

export const browsers = byAgent('browser', 'Browser', (parser) =>
  KNOWN_BROWSERS.find((name) => name === parser.getBrowserName()),
);
export const systems = byAgent('system', 'System', (parser) => parser.getOSName());
export const devices = byAgent('device', 'Device', (parser) =>
  parser.getPlatformType().replace(/^tv$|^./, (start) => start.toUpperCase()),
);
