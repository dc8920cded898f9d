import { UserError } from '../../../shared/errors.ts';
import { createParser } from '../logs/hitReader.ts';
import { pastedLayout } from '../logs/recognise.ts';
import { whyNotWebFields } from '../logs/refusals.ts';

/** Why a pasted format cannot be used; null if it can, or is empty. */
export function formatProblem(format: string): string | null {
  if (format.trim() === '') return null;
  try {
    const layout = pastedLayout(format);
    if (layout.kind === 'w3c') {
      if (layout.fields.length === 0) return 'It starts with "#" but has no "#Fields:" line. Leave out any comment.';
      return whyNotWebFields(layout.fields);
    }
    createParser(layout, { timeZone: 'UTC', clientAddressField: '' });
    return null;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}
