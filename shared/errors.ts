/** A fault that the user can fix. Its message is shown as it is, so it names the cause and the way out. */
export class UserError extends Error {
  override name = 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
