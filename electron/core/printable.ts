// Text from logs is untrusted: a control character could move the cursor, retitle the window or fake a line.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const UNPRINTABLE_IN_LINES = new RegExp(`[${UNPRINTABLE.source}--\\n]`, 'gv');

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Spells control characters as JSON does, so it also keeps one line of JSON valid. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escaped);
}

/** The same, but for its line feeds. */
export function printableLines(text: string): string {
  return text.replace(UNPRINTABLE_IN_LINES, escaped);
}
