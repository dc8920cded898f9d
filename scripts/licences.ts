// Lists the licences of the packages that a build has bundled, and of those shipped beside it.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

export interface Licence {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

/** Where Vite leaves its report on each bundle. */
export const REPORT_FILE = 'licences.json';

/** node-addon-api is compiled into better-sqlite3's binary. */
const UNBUNDLED = { 'better-sqlite3': 'LICENSE', 'node-addon-api': 'LICENSE.md', '@node-rs/crc32': 'LICENSE' };

const HEADING = `Winnow includes the software listed here. It also includes SQLite, which is in the public domain, and runs on
Electron, whose own licence and LICENSES.chromium.html come with the runtime.`;

/** Reads Vite's report on a bundle, and removes it. */
export function takeReport(outDir: string): Licence[] {
  const file = join(outDir, REPORT_FILE);
  const licences = JSON.parse(readFileSync(file, 'utf8'));
  rmSync(file);
  return licences;
}

function unbundledLicences(): Licence[] {
  return Object.entries(UNBUNDLED).map(([name, file]) => {
    const { version, license } = JSON.parse(readFileSync(join('node_modules', name, 'package.json'), 'utf8'));
    return { name, version, identifier: license, text: readFileSync(join('node_modules', name, file), 'utf8').trim() };
  });
}

export function licenceList(bundled: Licence[]): string {
  const sections = [...bundled, ...unbundledLicences()].map(
    ({ name, version, identifier = 'see below', text = 'The package names its licence, and holds no text of it.' }) =>
      `${name} ${version} (${identifier})\n\n${text}`,
  );
  return `${[HEADING, ...[...new Set(sections)].sort()].join(`\n\n${'-'.repeat(80)}\n`)}\n`;
}
