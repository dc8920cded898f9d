import type { Application } from '../../../shared/site.ts';

const ORIGIN = /^[a-z][a-z0-9+.-]*:\/\/[^/]*/i;
const SESSION_SEGMENT = /;jsessionid=[^/]*|\/\((?:[a-z]\([^()/]*\))+\)(?=\/|$)/gi;

/** Cuts ";jsessionid=..." and ASP.NET's "/(S(...))", which are credentials. */
export function withoutSession(path: string): string {
  return path.includes(';') || path.includes('(') ? path.replace(SESSION_SEGMENT, '') || '/' : path;
}

/** A target with a scheme and host is cut to its path, and an empty one is the root. */
export function pathOfTarget(target: string): string {
  return (target.startsWith('/') ? target : target.replace(ORIGIN, '')) || '/';
}

/** The name that a request is stored under. `indexFiles` are in lower case. */
export function pageOf(path: string, application: Application, indexFiles: readonly string[]): string {
  if (!path.startsWith('/')) return path;
  const nameStart = path.lastIndexOf('/') + 1;
  const page = indexFiles.includes(path.slice(nameStart).toLowerCase()) ? path.slice(0, nameStart) : path;
  if (!application.truncateTopDirectory) return page;
  const second = page.indexOf('/', 1);
  if (second >= 0) return page.slice(second);
  return page.toLowerCase() === application.root.toLowerCase() ? '/' : page;
}
