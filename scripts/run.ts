import { spawnSync } from 'node:child_process';

/** Runs a command in the foreground, and ends this process with its status if it fails. */
export function run(command: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}
