import { UserError } from '../../../../shared/errors.ts';
import { COMMA, find, isEscaped, QUOTE, SPACE } from '../ascii.ts';
import { Clock } from '../clock.ts';
import { ColumnReader, newBounds, rolesByName, setColumn } from '../columns.ts';
import type { Hit } from '../hit.ts';
import type { ParseOptions, Parser } from '../layout.ts';
import type { Line } from '../line.ts';
import { headerVariable, NGINX_VARIABLES } from './nginxVariables.ts';

const APACHE_DIRECTIVES: Record<string, string> = {
  a: 'remote_addr',
  A: 'server_addr',
  b: 'body_bytes_sent',
  B: 'body_bytes_sent',
  D: 'request_microseconds',
  h: 'remote_host',
  I: 'request_length',
  m: 'request_method',
  O: 'bytes_sent',
  p: 'server_port',
  r: 'request',
  s: 'status',
  T: 'request_time',
  u: 'remote_user',
  U: 'uri',
  v: 'server_name',
  V: 'host',
};

const VARIABLES = {
  ...NGINX_VARIABLES,
  microseconds: ['request_microseconds'],
  duration: ['request_milliseconds'],
  date: ['time_date'],
  time: ['time_of_day'],
};

function apacheTime(format: string): string {
  const spelled = format
    .replace(/^(begin|end):/, '')
    .replace('%Y-%m-%d', '%F')
    .replace('%H:%M:%S', '%T');
  if (/^[mu]?sec$|^%s$/.test(spelled)) return '${msec}';
  if (/^[mu]sec_frac$/.test(spelled)) return '${fraction}';
  if (spelled === '%z') return '${offset}';
  if (spelled === '%F') return '${time_date}';
  if (spelled === '%T') return '${time_of_day}';
  const stamp = /(%F[T ]%T|%d\/%b\/%Y[: ]%T)( ?%z|Z)?/;
  if (stamp.test(spelled)) return spelled.replace(stamp, '${time_local}');
  throw new UserError(`The time format %{${format}}t cannot be read. Use %t, ISO 8601, or seconds since 1970.`);
}

function fromApache(format: string): string {
  return format
    .replace('%U%q', '${request_uri}')
    .replace(/%[<>!\d,]*(?:\{([^}]*)\})?[<>]?(\^..|[a-zA-Z%])/g, (_, argument: string | undefined, letter: string) => {
      if (letter === '%') return '%';
      if (letter === 't') return argument ? apacheTime(argument) : '[${time_local}]';
      if (letter === 'i') return `\${${headerVariable(argument ?? '').replace(/\W/g, '_')}}`;
      if (letter === 'T' && argument === 'ms') return '${request_milliseconds}';
      if (letter === 'T' && argument === 'us') return '${request_microseconds}';
      if (letter === 'p' && argument === 'remote') return '${unused}';
      return letter === 'q' ? '${args}' : `\${${APACHE_DIRECTIVES[letter] ?? 'unused'}}`;
    })
    .replace(/(\$\{time_local\})(\.\$\{fraction\})?( ?\$\{offset\})?/, '$1');
}

/** The format itself, out of a whole LogFormat or log_format directive. */
function unwrap(pasted: string): string {
  const text = pasted.trim().replace(/\\\r?\n/g, '');
  const unescape = (quoted: string): string =>
    quoted.slice(1, -1).replace(/\\(.)/g, (_, next) => (next === 't' ? '\t' : next));
  const strings = text.match(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g) ?? [];
  if (/^LogFormat\s/i.test(text)) return unescape(strings[0] ?? '""');
  if (/^log_format\s|^'/.test(text)) return strings.map(unescape).join('');
  return strings[0] === text ? unescape(text) : text.replaceAll('\\"', '"');
}

/** Variables, and the literal text before, between and after them. */
function compile(pasted: string): { variables: string[]; literals: Buffer[] } {
  const format = unwrap(pasted);
  const nginx = /\$\{?[a-z]/.test(format) ? format : fromApache(format);
  const parts = nginx.replace(/\$uri\$is_args\$args\b/, '${request_uri}').split(/\$(?:\{(\w+)\}|(\w+))/);
  const literals = parts.filter((_, index) => index % 3 === 0).map((literal) => Buffer.from(literal));
  const variables = parts.filter((part, index) => index % 3 !== 0 && part !== undefined);
  const touching = literals.findIndex((literal, index) => !literal.length && index > 0 && index < variables.length);
  if (touching > 0) throw new UserError(`Nothing separates values ${touching} and ${touching + 1} of the format.`);
  return { variables: variables.map((name) => name.toLowerCase()), literals };
}

/** A log laid out by a pasted Apache LogFormat or nginx log_format. */
export class PatternParser implements Parser {
  readonly delimiter = QUOTE;
  readonly spelling = { backslashes: true };
  private readonly literals: Buffer[];
  private readonly columns: ColumnReader;
  private readonly bounds: Int32Array;
  /** For each column, whether its value can hold spaces although no quotes surround it. */
  private readonly spaced: ('time' | 'list' | null)[];

  constructor(format: string, options: ParseOptions) {
    const { variables, literals } = compile(format);
    const forwarded = [headerVariable(options.clientAddressField)];
    // Behind a proxy, a format often logs the forwarded address in place of the client's.
    const client = [...(VARIABLES.client ?? []), 'http_x_forwarded_for', 'http_x_real_ip', 'http_cf_connecting_ip'];
    const roles = rolesByName(variables, { ...VARIABLES, client, forwarded });
    if (!roles.includes('timestamp') && !(roles.includes('date') && roles.includes('time'))) {
      throw new UserError('The format has no time. It needs %t, $time_local, $time_iso8601 or $msec.');
    }
    const clock = new Clock(options.timeZone, 'unknown');
    this.literals = literals;
    this.columns = new ColumnReader(roles, clock);
    this.columns.toUtc = (date, time) => clock.fromLocal(date + time);
    this.bounds = newBounds(variables.length);
    this.spaced = variables.map((name) =>
      name === 'time_local' ? 'time' : /forwarded_for|^upstream_/.test(name) ? 'list' : null,
    );
  }

  parse({ bytes, start, end }: Line, hit: Hit): string | null {
    const { literals } = this;
    if (!startsWith(bytes, start, end, literals[0])) return 'It does not start as the pasted format does';
    let at = start + literals[0].length;
    for (let column = 0; column < literals.length - 1; column++) {
      const literal = literals[column + 1];
      let stop = literal.length === 0 ? end : find(bytes, literal[0], at, end);
      while (stop < end && !(startsWith(bytes, stop, end, literal) && this.canEnd(bytes, column, at, stop))) {
        stop = find(bytes, literal[0], stop + 1, end);
      }
      if (stop === end && literal.length > 0) return `It does not fit the pasted format from value ${column + 1} on`;
      // Spaces at the end of a line are no part of its last value.
      if (literal.length === 0) while (stop > at && bytes[stop - 1] === SPACE) stop--;
      setColumn(this.bounds, column, at, stop);
      at = stop + literal.length;
    }
    return this.columns.read(hit, this.bounds, 2);
  }

  private canEnd(bytes: Buffer, column: number, start: number, stop: number): boolean {
    if (bytes[stop] === QUOTE) return !isEscaped(bytes, stop);
    if (bytes[stop] !== SPACE || this.spaced[column] === null) return true;
    if (this.spaced[column] === 'list') return bytes[stop - 1] !== COMMA;
    return stop - start > '10/Oct/2026'.length && !/^ [+-]\d{4}/.test(bytes.toString('latin1', stop, stop + 6));
  }
}

function startsWith(bytes: Buffer, start: number, end: number, literal: Buffer): boolean {
  let length = 0;
  while (length < literal.length && start + length < end && bytes[start + length] === literal[length]) length++;
  return length === literal.length;
}
