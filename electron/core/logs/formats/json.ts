import { BACKSLASH, find, OPEN_BRACE, QUOTE } from '../ascii.ts';
import { Clock } from '../clock.ts';
import { ColumnReader, newBounds, rolesByName, setColumn, type Role } from '../columns.ts';
import type { Hit } from '../hit.ts';
import type { ParseOptions, Parser } from '../layout.ts';
import { BUFFER_SLACK, MAX_MARKS, type Line } from '../line.ts';
import { JsonTemplate } from './jsonTemplate.ts';
import { headerVariable, NGINX_VARIABLES } from './nginxVariables.ts';

/** Caddy's and Traefik's keys, and the names that nginx admins commonly choose; lower case, with "_" for "-". */
const OTHER_KEYS: Partial<Record<Role, string[]>> = {
  timestamp: ['startutc', 'startlocal', 'ts', '@timestamp', 'timestamp', 'time', 'datetime', 'date'],
  method: ['request.method', 'requestmethod', 'method', 'http_method', 'verb'],
  target: ['request.uri', 'requestpath', 'url', 'request_url', 'path', 'request_path'],
  query: ['query', 'request_query'],
  client: [
    'request.client_ip',
    'request.remote_ip',
    'request.remote_addr',
    'clienthost',
    'clientaddr',
    'client_ip',
    'clientip',
    'remote_ip',
    'remoteip',
    'client',
    'ip',
  ],
  userName: ['user_id', 'clientusername', 'user', 'username'],
  agent: ['request.headers.user_agent', 'request_user_agent', 'user_agent', 'useragent', 'agent', 'ua'],
  cookie: ['request.headers.cookie', 'request_cookie', 'cookie', 'cookies'],
  referrer: ['request.headers.referer', 'request_referer', 'referer', 'referrer'],
  host: ['request.host', 'requesthost', 'vhost'],
  status: ['downstreamstatus', 'status_code', 'response_status', 'response_code', 'response'],
  sent: ['size', 'downstreamcontentsize', 'bytes', 'response_size'],
  received: ['bytes_read', 'requestcontentsize'],
  seconds: ['duration', 'response_time'],
};

const NESTED = new Set(['request', 'request.headers']);
const MAX_SHAPES = 500;
const MAX_KEYS = 1000;
/** Making a template costs as much as parsing this many lines, so a log of ever-changing shapes makes few. */
const LINES_PER_TEMPLATE = 32;

/** The reader for lines that have one sequence of keys. */
interface Shape {
  keys: string[];
  columns: ColumnReader | null;
}

function withoutByteEscapes(json: string): string {
  return json.replace(/\\\\|(?:\\x[\da-f]{2}){1,4096}/gi, (run) =>
    run[1] === '\\' ? run : JSON.stringify(Buffer.from(run.replace(/\\x/gi, ''), 'hex').toString()).slice(1, -1),
  );
}

/** One JSON object a line. Its values are read like any other columns: in place if it fits a template, else copied. */
export class JsonParser implements Parser {
  readonly delimiter = QUOTE;
  readonly spelling = { alwaysUtf8: true };
  private readonly names: Partial<Record<Role, string[]>> = {};
  private readonly known: Set<string>;
  private readonly clock: Clock;
  /** Null for a key that is of no use. */
  private readonly spellings = new Map<string, string | null>();
  private readonly shapes = new Map<string, Shape>();
  private lastShape: Shape | undefined;
  /** By their number of marks. */
  private readonly templates: { template: JsonTemplate; columns: ColumnReader }[] = [];
  private linesUntilTemplate = 0;
  private nextBackslash = -1;
  private readonly keys: string[] = [];
  private readonly values: string[] = [];
  private readonly bounds = newBounds(MAX_KEYS);
  private scratch = new DataView(new ArrayBuffer(0));
  private scratchBytes = Buffer.alloc(0);

  constructor(options: ParseOptions) {
    const header = headerVariable(options.clientAddressField).slice('http_'.length);
    const forwarded = header ? ['', 'http_', 'request_', 'request.headers.'].map((prefix) => prefix + header) : [];
    for (const names of [NGINX_VARIABLES, OTHER_KEYS, { forwarded }]) {
      for (const [role, keys] of Object.entries(names)) (this.names[role as Role] ??= []).push(...keys);
    }
    this.known = new Set(Object.values(this.names).flat());
    this.clock = new Clock(options.timeZone, 'unknown');
  }

  parse(line: Line, hit: Hit): string | null {
    if (this.nextBackslash < line.start) this.nextBackslash = line.bytes.indexOf(BACKSLASH, line.start) >>> 0;
    const isPlain = this.nextBackslash >= line.end && line.controlByteAt < line.start && line.markCount < MAX_MARKS;
    const known = isPlain ? this.templates[line.markCount] : undefined;
    if (known?.template.fits(line) && known.columns.read(hit, known.template.bounds, 2) === null) return null;
    const problem = this.parseWhole(line, hit);
    if (problem === null && isPlain && this.linesUntilTemplate-- <= 0) this.addTemplate(line);
    return problem;
  }

  /** Parses the line once more with its values numbered, to see which of them are the ones in use. */
  private addTemplate({ bytes, start, end, markCount }: Line): void {
    const { keys, values } = this;
    const brace = find(bytes, OPEN_BRACE, start, end);
    const template = new JsonTemplate(bytes.toString('latin1', start, brace), bytes.toString('latin1', brace, end));
    this.linesUntilTemplate = LINES_PER_TEMPLATE;
    // Signs, exponents, lists and true or false make for no template.
    if (!this.collectFrom(template.numbered) || !values.every((value) => /^\d+$/.test(value))) return;
    const keyOfValue = Array.from(
      { length: template.valueCount },
      (_, index) => keys[values.indexOf(String(index))] ?? '',
    );
    const { columns } = this.newShape(keyOfValue);
    if (columns) this.templates[markCount] = { template, columns };
  }

  private collectFrom(json: string): boolean {
    this.keys.length = this.values.length = 0;
    try {
      this.collect(JSON.parse(json), '');
      return true;
    } catch {
      return false;
    }
  }

  private parseWhole({ bytes, start, end }: Line, hit: Hit): string | null {
    const { values } = this;
    // Docker and syslog put a label before the object.
    let text = bytes.toString('utf8', find(bytes, OPEN_BRACE, start, end), end);
    // Apache, and nginx without escape=json, write \x22, which JSON does not have.
    if (text.includes('\\x')) text = withoutByteEscapes(text);
    if (!this.collectFrom(text)) return 'It is not valid JSON';
    const { columns } = this.shape();
    if (!columns) return 'It is a message, not a request';

    const joined = values.join('');
    const needed = joined.length * 3 + BUFFER_SLACK;
    if (needed > this.scratchBytes.length) {
      this.scratch = new DataView(new ArrayBuffer(needed * 2));
      this.scratchBytes = Buffer.from(this.scratch.buffer);
    }
    const isAscii = this.scratchBytes.write(joined) === joined.length;
    for (let column = 0, at = 0; column < values.length; column++) {
      const length = isAscii ? values[column].length : Buffer.byteLength(values[column]);
      setColumn(this.bounds, column, at, (at += length));
    }
    hit.bytes = this.scratchBytes;
    hit.view = this.scratch;
    return columns.read(hit, this.bounds, 2);
  }

  private collect(object: Record<string, unknown>, prefix: string): void {
    for (const name in object) {
      const key = this.spell(prefix ? prefix + name : name);
      const value = object[name];
      if (key === null || value === null || this.keys.length === MAX_KEYS) continue;
      if (typeof value === 'object' && !Array.isArray(value)) {
        if (NESTED.has(key)) this.collect(value as Record<string, unknown>, `${key}.`);
      } else {
        this.keys.push(key);
        this.values.push(Array.isArray(value) ? value.join('; ') : String(value).toWellFormed());
      }
    }
  }

  private spell(name: string): string | null {
    let key = this.spellings.get(name);
    if (key === undefined) {
      key = name.toLowerCase().replaceAll('-', '_');
      if (!this.known.has(key) && !NESTED.has(key)) key = null;
      this.spellings.set(name, key);
    }
    return key;
  }

  private shape(): Shape {
    const { keys, lastShape } = this;
    if (lastShape?.keys.length === keys.length && keys.every((key, at) => key === lastShape.keys[at])) return lastShape;
    if (this.shapes.size > MAX_SHAPES) this.shapes.clear();
    const id = keys.join();
    let shape = this.shapes.get(id);
    if (!shape) this.shapes.set(id, (shape = this.newShape([...keys])));
    return (this.lastShape = shape);
  }

  private newShape(keys: string[]): Shape {
    let roles = rolesByName(keys, this.names);
    const rename = (from: Role, to: Role): (Role | null)[] => roles.map((role) => (role === from ? to : role));
    // Admins often log $request_uri under the name "uri".
    if (!roles.includes('target') && !roles.includes('request')) roles = rename('path', 'target');
    if (keys.includes('downstreamstatus')) roles = rename('seconds', 'nanoseconds');
    const isRequest = roles.includes('status') && (roles.includes('target') || roles.includes('request'));
    return { keys, columns: isRequest ? new ColumnReader(roles, this.clock) : null };
  }
}
