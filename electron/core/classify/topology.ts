import { isAbsolute, relative } from 'node:path';
import { canonicalClient } from '../../../shared/address.ts';
import type { Application, Binding, Server } from '../../../shared/site.ts';

// In this file an empty host, address or port is one that the log does not record, and so restricts nothing.

/** Lower case, without a port or the last dot of a full name. */
export function canonicalHost(text: string): string {
  return canonicalClient(text).replace(/\.$/, '');
}

function hostFits(pattern: string, host: string): boolean {
  return (
    host === '' || pattern === '' || pattern === host || (pattern.startsWith('*.') && host.endsWith(pattern.slice(1)))
  );
}

export function applicationMatcher(
  applications: readonly Application[],
): (path: string, host: string) => Application | null {
  const candidates = applications
    .map((application) => ({
      application,
      root: application.root === '/' ? '' : application.root.toLowerCase(),
      host: application.host.toLowerCase(),
    }))
    .sort((a, b) => b.root.length - a.root.length || b.host.length - a.host.length);
  const hostless = candidates.toSorted((a, b) => b.root.length - a.root.length || a.host.length - b.host.length);

  return (path, host) => {
    for (const candidate of host === '' ? hostless : candidates) {
      const { root } = candidate;
      const isUnderRoot =
        root === '' ||
        ((path.length === root.length || path[root.length] === '/') &&
          path.slice(0, root.length).toLowerCase() === root);
      if (isUnderRoot && hostFits(candidate.host, host)) return candidate.application;
    }
    return null;
  };
}

/** The bindings of the server that wrote a log or, if that is unknown, of all. With none, every hit is the site's. */
export function bindingsFor(servers: readonly Server[], server: Server | undefined): Binding[] {
  const possible = server ? [server] : servers;
  if (possible.some(({ bindings }) => bindings.length === 0)) return [];
  return possible
    .flatMap(({ bindings }) => bindings)
    .map((binding) => ({ ...binding, address: canonicalClient(binding.address), host: binding.host.toLowerCase() }));
}

export function fitsBinding(binding: Binding, host: string, address: string, port: number): boolean {
  return (
    hostFits(binding.host, host) &&
    (address === '' || binding.address === '' || binding.address === address) &&
    (port < 0 || binding.port === port)
  );
}

/** The server whose log folder holds the file, else the site's only one. */
export function serverOfFile(servers: readonly Server[], path: string): Server | undefined {
  const holds = ({ logDirectory }: Server): boolean => {
    const within = relative(logDirectory, path);
    return logDirectory !== '' && !/^\.\.([/\\]|$)/.test(within) && !isAbsolute(within);
  };
  const holding = servers.filter(holds).sort((a, b) => b.logDirectory.length - a.logDirectory.length);
  if (holding.length === 0) return servers.length === 1 ? servers[0] : undefined;
  // Servers that share a folder share its logs, so a hit may come through any of their bindings.
  const sharing = holding.filter(({ logDirectory }) => logDirectory === holding[0].logDirectory);
  return { ...holding[0], bindings: bindingsFor(sharing, undefined) };
}
