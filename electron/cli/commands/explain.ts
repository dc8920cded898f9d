import type { Command } from 'commander';
import { text } from 'node:stream/consumers';
import { explanationFacts, VERDICTS } from '../../../shared/explanation.ts';
import { UsageError } from '../exitStatus.ts';
import { wholeNumber } from '../importOptions.ts';
import type { Session } from '../session.ts';

interface Options {
  url?: string;
  address?: string;
  agent?: string;
  method?: string;
  status?: number;
}

export function addExplainCommand(program: Command, session: Session): void {
  program
    .command('explain')
    .description("show what the site's rules make of one hit")
    .argument('[line]', 'a line of a log, or - to read it, and any #Fields line, from standard input')
    .option('--url <url>', 'in place of a line (default: /)')
    .option('--address <address>', "the client's")
    .option('--agent <agent>', 'the user agent')
    .option('--method <method>', 'default: GET')
    .option('--status <code>', 'default: 200', wholeNumber)
    .action(async (line: string | undefined, options: Options) => {
      if ((line !== undefined) === Object.keys(options).length > 0) {
        throw new UsageError('Give either a log line, or --url, --address and --agent.');
      }
      const hit =
        line === undefined ? { url: '/', ...options } : { line: line === '-' ? await text(process.stdin) : line };
      const explanation = await session.call('excludes.explain', { siteId: (await session.site()).id, hit });
      await session.report(
        explanation,
        `${VERDICTS[explanation.outcome]}. ${explanation.reason}`,
        ...explanationFacts(explanation).map((fact) => `  ${fact.label.padEnd(16)}${fact.text}`),
      );
    });
}
