import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { IisResult, IisSite } from '../../../shared/contract/iis.ts';
import type { SiteConfig, SitePatch } from '../../../shared/site.ts';
import { checkServer, DEFAULT_SERVER, sameName } from '../../../shared/topology.ts';

type Lists = Required<Pick<SitePatch, 'applications' | 'servers'>>;

/** Short enough to take a machine's name or a number, and stay within a name's limit. */
const MAX_NAME = 60;

function freeName(wanted: string, others: { name: string }[]): string {
  let name = wanted;
  for (let number = 2; others.some((other) => sameName(other.name, name)); number++) name = `${wanted} ${number}`;
  return name;
}

/** Makes each IIS site a server of the site, and adds its applications. It removes nothing. */
export function mergeSites(
  site: SiteConfig,
  iisSites: IisSite[],
  machine: string,
): { patch: Lists } & Omit<IisResult, 'site'> {
  const { applications, servers }: Lists = structuredClone(site);
  const changes: string[] = [];
  const notes: string[] = [];
  const nameOf = ({ name, id }: IisSite): string =>
    (name.length > MAX_NAME ? `${name.slice(0, MAX_NAME - 12)}… ${id}` : name) + (machine && ` (${machine})`);

  function addApplication(root: string): void {
    if (applications.some((other) => sameName(other.root, root) && other.host === '')) return;
    const name = freeName(root.slice(1, MAX_NAME) || 'Root', applications);
    applications.push({ name, root, host: '', truncateTopDirectory: false });
    changes.push(`Added the application "${name}" at ${root}.`);
  }

  /** By name; else by its own W3SVC<id> folder, which outlasts a renaming here or in IIS. */
  function findServer(iisSite: IisSite): Lists['servers'][number] | undefined {
    const hasItsFolder = (server: Lists['servers'][number]): boolean =>
      iisSite.logDirectory.endsWith(`W3SVC${iisSite.id}`) &&
      sameName(server.logDirectory, iisSite.logDirectory) &&
      (machine === '' || server.machine === '' || sameName(server.machine, machine));
    return servers.find(({ name }) => sameName(name, nameOf(iisSite))) ?? servers.find(hasItsFolder);
  }

  for (const iisSite of iisSites) {
    const { bindings, logType, indexFiles } = iisSite;
    const old = findServer(iisSite);
    const base = old ?? { ...DEFAULT_SERVER, name: nameOf(iisSite) };
    // The admin may have pointed the server at a share or a copy, because IIS's own folder is out of reach.
    const isReachable = existsSync(iisSite.logDirectory);
    const logDirectory = !isReachable && existsSync(base.logDirectory) ? base.logDirectory : iisSite.logDirectory;
    const server = checkServer(
      {
        ...base,
        machine: machine || base.machine,
        logDirectory: logDirectory || base.logDirectory,
        logType,
        bindings,
        indexFiles: indexFiles.length > 0 ? indexFiles : base.indexFiles,
      },
      [],
    );
    if (!isDeepStrictEqual(server, old)) changes.push(`${old ? 'Updated' : 'Added'} the server "${server.name}".`);
    if (old) Object.assign(old, server);
    else servers.push(server);
    for (const root of iisSite.roots) addApplication(root);

    notes.push(...iisSite.notes.map((note) => `${iisSite.name}: ${note}`));
    if (server.logDirectory !== '' && !existsSync(server.logDirectory)) {
      notes.push(
        `${iisSite.name}: ${server.logDirectory} is not found on this computer. Edit the server to choose a share or a copy.`,
      );
    }
  }
  return { patch: { applications, servers }, changes, notes };
}
