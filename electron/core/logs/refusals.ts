import { applyDirective, NO_FIELDS, rolesOf } from './formats/w3c.ts';
import { MAX_LINE_BYTES } from './line.ts';
import { LogError } from './logError.ts';

const PASTE_ADVICE = 'Paste its format on the Log Files tab of Advanced, or give it to "winnow set logFormat".';
const USE_ORIGINAL = 'Import the log as the server wrote it.';
const LINE_START = 200;
const LONGEST_CELL = 8000;
const BINARY_SAMPLE_LINES = 20;

function mostly(texts: string[], pattern: RegExp): boolean {
  return texts.filter((text) => pattern.test(text.slice(0, LINE_START))).length * 2 > texts.length;
}

/** Refuses a log that another program has rewritten. Its lines may still parse, but to wrong values. */
export function checkUnaltered(texts: string[], fieldsDirective = ''): void {
  const isCell = (text: string): boolean =>
    text.length < LONGEST_CELL && /^"(?:[^"]|"")*"[,;\t]*$/.test(text) && /\d:\d\d:\d\d .* \//.test(text);
  if (texts.filter(isCell).length * 10 > texts.length || /[,;]$/.test(fieldsDirective)) {
    throw new LogError(
      'unreadable',
      `It was saved by a spreadsheet or as CSV, which changed its lines. ${USE_ORIGINAL}`,
    );
  }
  if (mostly(texts, /^\S*(log|\.txt)[^\s:]*:(\d+:)?\d+(\.\d+){3} \S+ \S+ \[/)) {
    throw new LogError('unreadable', `Its lines start with a file name, as search results do. ${USE_ORIGINAL}`);
  }
}

export function checkFields(fieldsDirective: string): void {
  const cause = whyNotWebFields(applyDirective(NO_FIELDS, fieldsDirective).fields);
  if (cause) throw new LogError('notALog', cause);
}

export function whyNotWebFields(fields: string[]): string | null {
  if (fields.includes('s-reason')) {
    return 'It is an HTTP.sys error log (HTTPERR), not an access log. Those are in the W3SVC folders.';
  }
  if (/^date-?time,/.test(fields[0])) {
    return "It is one of Exchange's comma-separated logs, not an access log. Those are in the W3SVC folders.";
  }
  const roles = rolesOf(fields);
  if (!roles.includes('time')) {
    return 'Its #Fields line names no "time" field. The names must be separated by spaces or tabs.';
  }
  const webRoles = ['path', 'target', 'method', 'status', 'sent', 'client'];
  return roles.some((role) => webRoles.includes(role ?? ''))
    ? null
    : 'Its #Fields line names none of the fields of a web server, so it is not an access log.';
}

export function misplacedAgent(): LogError {
  return new LogError('unreadable', `Its user agent is not where the combined format has it. ${PASTE_ADVICE}`);
}

/** Why no layout fits. What is plainly an access log is a fault even in a scanned folder, as its hits would be missed. */
export function unrecognised(texts: string[], requiredFormat: string | null): LogError {
  const notALog = (cause: string): LogError => new LogError('notALog', cause);
  const start = texts
    .slice(0, BINARY_SAMPLE_LINES)
    .map((text) => text.slice(0, 2000))
    .join('');
  if (start.replace(/[^\0-\x08\x0e-\x1a\ufffd]/g, '').length * 10 > start.length)
    return notALog('It is a binary file, not a log.');
  if (texts.some((text) => text.length > MAX_LINE_BYTES))
    return notALog('It has a line longer than 1 MiB, and does not start as an access log does.');
  if (requiredFormat) return notALog(`It is not in the ${requiredFormat} format, which is its server's log type.`);
  if (mostly(texts, /^\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d\S*\s.*\s[A-Z]{3,7}\s\//)) {
    return new LogError('unreadable', `It looks like a W3C log without its #Fields line. ${PASTE_ADVICE}`);
  }
  const stamped = /^\S+ \S+ \S+ \[(\d[^\]]{9,40})\] "[A-Z]{3,7} [^"]*" \d{3} [\d-]+( |$)/;
  const stamp = stamped.exec(texts[0] ?? '')?.[1];
  if (stamp) {
    const spellings = 'Winnow reads 02/Mar/2026:09:00:05 +0100, with English months, and ISO 8601.';
    return new LogError('unreadable', `Its times, such as "${stamp}", cannot be read. ${spellings}`);
  }
  if (mostly(texts, /\[(\w+:)?(error|warn|notice|info|debug|crit)\]/))
    return notALog('It is an error log, not an access log.');
  if (mostly(texts, /"[A-Z]{3,7} \S+/))
    return notALog(`Its lines hold requests, but not in a layout that Winnow knows. ${PASTE_ADVICE}`);
  return notALog(
    `It is not an access log in W3C, NCSA, IIS or JSON format. If it is one in another layout: ${PASTE_ADVICE}`,
  );
}

/** Whether a pasted format might make the refused file readable. */
export function needsPastedFormat({ message }: LogError): boolean {
  return message.endsWith(PASTE_ADVICE);
}
