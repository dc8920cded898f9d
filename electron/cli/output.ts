import { printable, printableLines } from '../core/printable.ts';
import { EXIT_FAILURE } from './exitStatus.ts';

export { printable };

/** Writes lines that are already printable, and waits for a slow reader. */
export function writeLines(lines: string[]): Promise<void> {
  const text = lines.map((line) => `${line}\n`).join('');
  // A failed write never resolves: endQuietlyOnClosedOutput ends the process.
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}

export function print(...lines: string[]): Promise<void> {
  return writeLines(lines.map(printable));
}

export function printJson(value: unknown): Promise<void> {
  return writeLines([printableLines(JSON.stringify(value, null, 2))]);
}

export function printError(level: 'error' | 'warning', message: string): void {
  process.stderr.write(`${level}: ${printable(message)}\n`);
}

/** A reader such as `head` may leave early, which is no fault. A full disk is. */
export function endQuietlyOnClosedOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    printError('error', `The results could not be written: ${error.message}`);
    process.exit(EXIT_FAILURE);
  });
  // There is nowhere left to report this one, and it must not stop an import.
  process.stderr.on('error', () => {});
}
