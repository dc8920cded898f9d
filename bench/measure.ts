import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

export interface Measurement {
  seconds: number;
  /** The peaks of the process and its children, added up; 0 where there is no /proc. */
  megabytes: number;
  output: string;
}

const POLL_MILLISECONDS = 25;

function notePeaks(pid: number, peaks: Map<number, number>): void {
  try {
    const kilobytes = /^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
    if (kilobytes) peaks.set(pid, Number(kilobytes) / 1024);
    for (const child of readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []) {
      notePeaks(Number(child), peaks);
    }
  } catch {
    // The process has just ended, or this is not Linux.
  }
}

/** Runs a whole process, start-up included. */
export async function measure(command: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<Measurement> {
  const peaks = new Map<number, number>();
  const start = performance.now();
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const poll = setInterval(() => notePeaks(child.pid!, peaks), POLL_MILLISECONDS);
  const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).finally(
    () => clearInterval(poll),
  );
  const seconds = (performance.now() - start) / 1000;
  if (child.exitCode !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${errors || output}`);
  return { seconds, megabytes: peaks.values().reduce((sum, peak) => sum + peak, 0), output };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
