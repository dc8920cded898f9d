import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { readFileSync, statSync } from 'node:fs';
import { messageOf, UserError } from '../../../shared/errors.ts';
import { sameName } from '../../../shared/topology.ts';

const MAX_MEGABYTES = 32;

function readText(path: string): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new UserError('It is not a file. Choose applicationHost.config itself.');
    if (stats.size > MAX_MEGABYTES * 1e6) throw new UserError(`It is larger than ${MAX_MEGABYTES} MB.`);
    return legacyHookDecode(readFileSync(path), 'utf-8');
  } catch (error) {
    const denied = 'Access is denied. Run Winnow as an administrator, or choose a copy of the file.';
    const causes: Record<string, string> = { ENOENT: 'There is no such file.', EACCES: denied, EPERM: denied };
    const cause = causes[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new UserError(`${path} cannot be read. ${cause}`);
  }
}

/** The elements at a path such as "sites/site" below any of the parents, in document order. */
export function select(parents: XmlElement[], path: string): XmlElement[] {
  return path
    .split('/')
    .reduce(
      (found, name) =>
        found
          .flatMap(({ children }) => children)
          .filter((child): child is XmlElement => child instanceof XmlElement && (name === '*' || child.name === name)),
      parents,
    );
}

/** The attribute of the last element that has it, as later elements override earlier ones. */
export function inherited(elements: XmlElement[], name: string): string | undefined {
  return elements.findLast(({ attributes }) => name in attributes)?.attributes[name];
}

/** A parsed configuration file. It holds passwords, so no message quotes its markup. */
export class ConfigFile {
  readonly root: XmlElement;
  private readonly path: string;
  private readonly text: string;

  constructor(path: string) {
    this.path = path;
    this.text = readText(path);
    try {
      // This parser ignores a DTD, so it expands no entities and loads nothing.
      this.root = parseXml(this.text, { includeOffsets: true }).root!;
    } catch (error) {
      if (error instanceof RangeError) throw new UserError(`${path} nests its elements too deeply.`);
      if (!(error instanceof XmlError)) throw error;
      // What follows the cause is a piece of the file.
      const [cause] = error.message.split(/: | for element | \(line /);
      throw new UserError(`${path}, line ${error.line}, column ${error.column}: The XML is not valid. ${cause}.`);
    }
  }

  errorAt({ start }: XmlElement, cause: string): UserError {
    return new UserError(`${this.path}, line ${this.text.slice(0, start).split('\n').length}: ${cause}`);
  }

  required(element: XmlElement, name: string): string {
    const value = element.attributes[name]?.trim();
    if (!value) throw this.errorAt(element, `<${element.name}> has no ${name}.`);
    return value;
  }

  /** An inherited attribute that has fixed values, of which the first is the schema's default. */
  choice<Value extends string>(elements: XmlElement[], name: string, values: readonly Value[]): Value {
    const element = elements.findLast(({ attributes }) => name in attributes);
    if (!element) return values[0];
    const value = values.find((known) => sameName(known, element.attributes[name].trim()));
    if (!value) throw this.errorAt(element, `${name} must be one of ${values.join(', ')}.`);
    return value;
  }

  isEnabled(elements: XmlElement[]): boolean {
    return this.choice(elements, 'enabled', ['true', 'false']) === 'true';
  }
}
