import { UserError } from '../../shared/errors.ts';

export const EXIT_FAILURE = 1;
export const EXIT_USAGE = 2;

/** Wrong usage that only shows once the workspace is open. */
export class UsageError extends UserError {}
