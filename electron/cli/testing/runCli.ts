import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { temporaryDirectory } from '../../core/testing/testWorkspace.ts';

const ENTRY = join(import.meta.dirname, '../cli.ts');

export interface CliResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface RunningCli {
  child: ChildProcessWithoutNullStreams;
  finished: Promise<CliResult>;
}

/** The real command line, run from source on one workspace: a new one unless a test has its own. */
export class TestCli {
  readonly workspace: string;

  constructor(workspace = join(temporaryDirectory(), 'workspace')) {
    this.workspace = workspace;
  }

  /** On the system's Node, as `npx winnow` is. */
  start(args: string[], input = ''): RunningCli {
    const env = { ...process.env, WINNOW_WORKSPACE: this.workspace };
    const child = spawn('node', [ENTRY, ...args], { env });
    onTestFinished(() => void child.kill('SIGKILL'));
    const output = { stdout: '', stderr: '' };
    const streams = (['stdout', 'stderr'] as const).map((name) => {
      child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text));
      return once(child[name], 'close');
    });
    child.stdin.end(input);
    const finished = Promise.all([once(child, 'exit'), ...streams]).then(() => ({ status: child.exitCode, ...output }));
    return { child, finished };
  }

  run(...args: string[]): Promise<CliResult> {
    return this.start(args).finished;
  }

  /** The --json output of a command that must succeed. */
  async json(...args: string[]): Promise<unknown> {
    const { status, stdout, stderr } = await this.run(...args, '--json');
    if (status !== 0) throw new Error(`winnow ${args.join(' ')} exited with ${status}: ${stderr}`);
    return JSON.parse(stdout);
  }
}
