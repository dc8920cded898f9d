import type { XmlElement } from '@rgrove/parse-xml';
import type { IisSite } from '../../../shared/contract/iis.ts';
import { UserError } from '../../../shared/errors.ts';
import { settingsSchema } from '../../../shared/settings.ts';
import { checkName, checkRoot, FieldError, parseBinding, sameName } from '../../../shared/topology.ts';
import { ConfigFile, select } from './configFile.ts';
import { readLogging } from './logging.ts';

/** Gives a check's complaint the element's line. */
function checkedAt<Value>(file: ConfigFile, element: XmlElement, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    // The second sentence tells how to type the value into a dialog.
    throw error instanceof FieldError ? file.errorAt(element, error.message.replace(/ (Type|Choose) .*/, '')) : error;
  }
}

/** A collection's entries, after its <clear/> elements. */
function entries(collections: XmlElement[], name: string): XmlElement[] {
  const all = select(collections, '*');
  return all.slice(all.findLastIndex((entry) => entry.name === 'clear') + 1).filter((entry) => entry.name === name);
}

function readBindings(file: ConfigFile, holders: XmlElement[]): Pick<IisSite, 'bindings' | 'notes'> {
  const otherProtocols = new Set<string>();
  const bindings = entries(select(holders, 'bindings'), 'binding').flatMap((element) => {
    const protocol = file.required(element, 'protocol').toLowerCase();
    if (!/^https?$/.test(protocol)) {
      otherProtocols.add(protocol);
      return [];
    }
    const withoutZone = file.required(element, 'bindingInformation').replace(/%\w+\]/, ']');
    return checkedAt(file, element, () => parseBinding(`${protocol}/${withoutZone}`));
  });
  const leftOut = `Bindings for ${[...otherProtocols].join(', ')} are left out: only HTTP and HTTPS reach the web log.`;
  return { bindings, notes: otherProtocols.size > 0 ? [leftOut] : [] };
}

function readDefaultDocuments(file: ConfigFile, scopes: XmlElement[]): Pick<IisSite, 'indexFiles' | 'notes'> {
  const sections = select(scopes, 'system.webServer/defaultDocument');
  let names: string[] = [];
  for (const entry of file.isEnabled(sections) ? select(sections, 'files/*') : []) {
    const name = entry.name === 'clear' ? null : file.required(entry, 'value');
    names = names.filter((other) => name !== null && !sameName(other, name));
    if (name !== null && entry.name === 'add') names.push(name);
  }
  const isUsable = (name: string): boolean => settingsSchema.shape.indexFiles.element.safeParse(name).success;
  return {
    indexFiles: names.filter(isUsable),
    notes: names
      .filter((name) => !isUsable(name))
      .map((name) => `The default document "${name}" is left out: an index file's name has no space, "," ";" or "=".`),
  };
}

/** Only the attributes that are named here and in logging.ts are read, so no credentials leave the file. */
export function readSites(path: string): IisSite[] {
  const file = new ConfigFile(path);
  const locations = Map.groupBy(select([file.root], 'location'), ({ attributes }) =>
    (attributes.path ?? '').replace(/^\.$|\/$/, '').toLowerCase(),
  );
  const everywhere = [file.root, ...(locations.get('') ?? [])];
  const sections = select(everywhere, 'system.applicationHost/sites');
  const defaults = select(sections, 'siteDefaults');
  const log = select(everywhere, 'system.applicationHost/log');

  const sites: IisSite[] = [];
  for (const element of entries(sections, 'site')) {
    const name = checkedAt(file, element, () => checkName('site', file.required(element, 'name'), sites));
    const id = file.required(element, 'id');
    if (!/^\d{1,10}$/.test(id)) throw file.errorAt(element, "A site's id must be a whole number.");
    const bound = readBindings(file, [...defaults, element]);
    const logging = readLogging(file, log, select([...defaults, element], 'logFile'), Number(id));
    const indexed = readDefaultDocuments(file, [...everywhere, ...(locations.get(name.toLowerCase()) ?? [])]);
    const roots = entries([element], 'application').map((application) =>
      checkedAt(file, application, () => checkRoot(file.required(application, 'path'))),
    );
    const notes =
      bound.bindings.length > 0
        ? [...bound.notes, ...logging.notes, ...indexed.notes]
        : ['It has no HTTP or HTTPS binding, so it writes no web log and is left out.'];
    sites.push({ id: Number(id), name, roots, ...bound, ...logging, ...indexed, notes });
  }
  if (sites.length === 0) {
    throw new UserError(`${path} lists no IIS sites. Choose applicationHost.config, from System32\\inetsrv\\config.`);
  }
  return sites;
}
