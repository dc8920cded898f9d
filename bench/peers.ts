import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installDebianPackages, isInstalled } from '../scripts/runtime.ts';
import type { Contender } from './contenders.ts';
import { measure } from './measure.ts';

/** These tools count pages and visits their own ways, so only the lines that they read are compared. */
function debianTool(name: string, args: (directory: string) => string[], report: string, linesRead: RegExp): Contender {
  const command = name.toLowerCase();
  if (!isInstalled(command)) installDebianPackages([command]);
  return {
    name,
    async run(directory) {
      const measurement = await measure(command, args(directory));
      const text = report ? readFileSync(join(directory, report), 'utf8') : measurement.output;
      const lines = [...text.matchAll(linesRead)].reduce(
        (sum, [, count]) => sum + Number(count.replaceAll(',', '')),
        0,
      );
      return { ...measurement, counts: { lines } };
    },
  };
}

/** The classic analysers, with their default reports, on a combined log. */
export function analysers(log: string): Contender[] {
  return [
    debianTool(
      'Analog',
      (directory) => ['-G', '+CLOGFORMAT COMBINED', '+COUTPUT PLAIN', `+O${join(directory, 'report')}`, log],
      'report',
      /^(?:Successful|Failed|Redirected) requests: ([\d,]+)/gm,
    ),
    debianTool(
      'Webalizer',
      (directory) => ['-c', '/dev/null', '-N', '0', '-f', '-o', directory, '-n', 'example.com', log],
      '',
      /^(\d+) records/gm,
    ),
    debianTool(
      'GoAccess',
      (directory) => [
        log,
        '--no-global-config',
        '--no-progress',
        '--log-format=COMBINED',
        '-o',
        join(directory, 'report.json'),
      ],
      'report.json',
      /"total_requests": ?(\d+)/g,
    ),
  ];
}

export function gunzip(log: string): Contender {
  return {
    name: 'gzip -dc',
    run: async () => ({ ...(await measure('sh', ['-c', 'gzip -dc "$0" > /dev/null', log])), counts: {} }),
  };
}
