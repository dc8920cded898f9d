import { z } from 'zod';
import { encodingOf } from './codePages.ts';
import { UserError } from './errors.ts';
import type { Application, Binding, QueryParameter, Scope, Server } from './site.ts';

// Each check returns its value in the spelling that is saved, or throws an error that names the field to fix.

export type ApplicationDraft = Omit<Application, 'id'>;
export type ServerDraft = Omit<Server, 'id'>;
export type TopologyField = keyof ApplicationDraft | keyof ServerDraft;

export class FieldError extends UserError {
  readonly field: TopologyField;

  constructor(field: TopologyField, message: string) {
    super(message);
    this.field = field;
  }
}

/** For dialogs: what a check would throw, or null. */
export function problemOf(check: () => unknown): FieldError | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof FieldError) return error;
    throw error;
  }
}

export const DEFAULT_SERVER: Omit<ServerDraft, 'name'> = {
  machine: '',
  logDirectory: '',
  logType: 'auto',
  logCodePage: 'utf-8',
  urlCodePage: 'utf-8',
  bindings: [],
  indexFiles: [],
  localDomain: '',
};

export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function checkName(kind: string, text: string, others: readonly { name: string }[]): string {
  const name = text.trim();
  if (name === '') throw new FieldError('name', `Type a name for the ${kind}.`);
  if (/\p{Cc}/u.test(name)) throw new FieldError('name', 'A name cannot hold tabs, line ends or control characters.');
  if (others.some((other) => sameName(other.name, name))) {
    throw new FieldError('name', `Another ${kind} is already named "${name}". Choose a different name.`);
  }
  return name;
}

/** Roots are compared with decoded paths, and one copied from a browser is encoded. */
function decodeRoot(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}

export function checkRoot(text: string): string {
  const path = decodeRoot(text.trim());
  const segments = path.split(/[/\\]/).filter(Boolean);
  if (/[?#*\p{Cc}]|:[/\\]/u.test(path) || segments.some((segment) => /^\.\.?$/.test(segment))) {
    throw new FieldError('root', `"${text}" is not a virtual root. Type only the start of the path, such as /shop.`);
  }
  return `/${segments.join('/')}`;
}

/** The name as a browser sends it: lower case, and Punycode if it is international. Empty for any host. */
export function checkHost(text: string, field: TopologyField = 'host'): string {
  const typed = text.trim().replace(/\.$/, '');
  if (typed === '' || typed === '*') return '';
  const host = /^(?:[\p{L}\p{M}\p{N}_.-]+|\[[\da-f:.]+\])$/iu.test(typed) && URL.parse(`http://${typed}`)?.hostname;
  if (host) return host;
  throw new FieldError(field, `"${text}" is not a host name. Type one such as www.example.com, with no port or path.`);
}

/** A site's own domain covers its subdomains, so a leading "*." adds nothing. */
export function checkDomain(text: string): string {
  return checkHost(text.replace(/^\*?\./, ''));
}

export function checkApplication<Draft extends ApplicationDraft>(
  draft: Draft,
  others: readonly ApplicationDraft[],
): Draft {
  const name = checkName('application', draft.name, others);
  const root = checkRoot(draft.root);
  const host = checkHost(draft.host);
  const twin = others.find((other) => sameName(other.root, root) && other.host === host);
  if (twin) {
    const message = `The application "${twin.name}" is already at ${host}${twin.root}. Choose another root or host name.`;
    throw new FieldError('root', message);
  }
  return { ...draft, name, root, host };
}

function checkCodePage(text: string, field: TopologyField): string {
  const encoding = encodingOf(text.trim() || 'utf-8');
  if (!encoding) throw new FieldError(field, `"${text}" is not a known code page. Type one such as utf-8 or 1252.`);
  if (encoding.startsWith('utf-16')) throw new FieldError(field, 'UTF-16 logs are recognised as such. Choose utf-8.');
  return encoding;
}

/** IIS can bind every subdomain at once, as in *.example.com. */
function checkBindingHost(text: string): string {
  const domain = /^\s*\*\.([^*\s]+)\s*$/.exec(text)?.[1];
  return domain ? `*.${checkHost(domain, 'bindings')}` : checkHost(text, 'bindings');
}

export function checkBinding(binding: Binding): Binding {
  const address = binding.address.trim().replace(/^\*$|^\[(.*)\]$/, '$1');
  if (address !== '' && !z.union([z.ipv4(), z.ipv6()]).safeParse(address).success) {
    throw new FieldError('bindings', `"${binding.address}" is not an IP address. Type one, or * for any address.`);
  }
  if (!Number.isInteger(binding.port) || binding.port < 1 || binding.port > 65535) {
    throw new FieldError('bindings', `${binding.port} is not a port. Type a number from 1 to 65535.`);
  }
  return { ...binding, address: address.toLowerCase(), host: checkBindingHost(binding.host) };
}

/** Reads IIS's spelling, `https/IP:PORT:HOST`. Without a port it is 80, or 443 for https. */
export function parseBinding(text: string): Binding {
  const parts = /^(https?)\/(\[[^\]]*\]|[^:/]*)(?::(\d*)(?::(.*))?)?$/i.exec(text.trim());
  if (!parts) {
    throw new FieldError('bindings', `"${text}" is not a binding. Type one such as https/*:443:www.example.com.`);
  }
  const [, protocol, address, port, host = ''] = parts;
  const secure = sameName(protocol, 'https');
  return checkBinding({ secure, address, port: Number(port || (secure ? 443 : 80)), host });
}

export function formatBinding({ secure, address, port, host }: Binding): string {
  return `${secure ? 'https' : 'http'}/${address.includes(':') ? `[${address}]` : address || '*'}:${port}:${host}`;
}

export function checkServer<Draft extends ServerDraft>(draft: Draft, others: readonly ServerDraft[]): Draft {
  const bindings = draft.bindings.map(checkBinding);
  return {
    ...draft,
    name: checkName('server', draft.name, others),
    machine: draft.machine.trim(),
    // Explorer's "Copy as path" adds quotes.
    logDirectory: draft.logDirectory.trim().replace(/^"(.*)"$/, '$1'),
    logCodePage: checkCodePage(draft.logCodePage, 'logCodePage'),
    urlCodePage: checkCodePage(draft.urlCodePage, 'urlCodePage'),
    bindings: [...new Map(bindings.map((binding) => [formatBinding(binding), binding])).values()],
    localDomain: checkHost(draft.localDomain, 'localDomain'),
  };
}

export function checkQueryParameter(parameter: QueryParameter, others: readonly QueryParameter[]): QueryParameter {
  if (/^\s*\?|[&=]/.test(parameter.name)) {
    const message = `"${parameter.name}" is not a query parameter's name. Type only the part before "=", without "?".`;
    throw new FieldError('name', message);
  }
  return { ...parameter, name: checkName('query parameter', parameter.name, others) };
}

/** The rules that apply to none but these applications, and so are removed with them. */
export function onlyWithin<Rule extends { applicationIds: Scope }>(rules: Rule[], applications: Application[]): Rule[] {
  return rules.filter(({ applicationIds }) => applicationIds?.every((id) => applications.some((one) => one.id === id)));
}

/** The names of a scope's applications; null for all of them. */
export function namesInScope(scope: Scope, applications: Application[]): string[] | null {
  return scope && applications.filter(({ id }) => scope.includes(id)).map(({ name }) => name);
}
