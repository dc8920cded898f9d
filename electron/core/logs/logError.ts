import { UserError } from '../../../shared/errors.ts';

/** A fault of one file, which does not stop the others. The message gives the cause; the caller adds the file. */
export class LogError extends UserError {
  /** "notALog" is no fault in a scanned folder, and "locked" is worth another try. */
  readonly kind: 'notALog' | 'locked' | 'unreadable';

  constructor(kind: LogError['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'It does not exist.',
  ENOTDIR: 'It does not exist.',
  EACCES: 'You do not have permission to read it.',
  EPERM: 'You do not have permission to read it.',
  EBUSY: 'Another program has locked it.',
  EAGAIN: 'Another program has locked it.',
};

/** Runs a file system call, and words its failure for the admin. */
export function reading<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const kind = code === 'EBUSY' || code === 'EAGAIN' ? 'locked' : 'unreadable';
    throw new LogError(kind, SYSTEM_CAUSES[code] ?? `It cannot be read: ${message}`);
  }
}

/** For a catch that passes over files which cannot be read. */
export function ignoreUnreadable(error: unknown): null {
  if (!(error instanceof LogError)) throw error;
  return null;
}
