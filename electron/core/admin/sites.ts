import { UserError } from '../../../shared/errors.ts';
import type { NewSite, Site, SiteConfig, SitePatch } from '../../../shared/site.ts';
import { checkName } from '../../../shared/topology.ts';
import type { Db } from '../database.ts';
import type { Workspace } from '../workspace.ts';
import { applyPatch } from './applyPatch.ts';
import { nextId, type IdKind } from './ids.ts';
import { fromResources, toResources, type Resource, type ResourceType } from './properties.ts';

const CLASSIC_FILE_TYPES = '.gif .jpg .jpeg .css .cdf'.split(' ');
const MODERN_FILE_TYPES = '.png .webp .avif .svg .ico .bmp .js .mjs .map .woff .woff2 .ttf .otf .eot .axd'.split(' ');

export function listSites(admin: Db): Site[] {
  return admin.prepare<[], Site>('SELECT i_SiteID AS id, s_Name AS name FROM Sites ORDER BY i_SiteID').all();
}

export function readSite(admin: Db, siteId: number): SiteConfig {
  return admin.transaction(() => {
    const site = listSites(admin).find(({ id }) => id === siteId);
    if (!site) throw new UserError('This site no longer exists. Choose another.');
    const resources = admin
      .prepare<[number], { type: ResourceType; id: number; json: string }>(
        `SELECT s_ResourceType AS type, i_ResourceID AS id, json_group_object(s_PropertyName, s_Value) AS json
         FROM ResourceProps WHERE i_SiteID = ? GROUP BY 1, 2 ORDER BY 1, 2`,
      )
      .all(siteId)
      .map(({ type, id, json }): Resource => ({ type, id, properties: JSON.parse(json) as Resource['properties'] }));
    return { ...site, ...fromResources(resources) };
  })();
}

export function readAllSites(admin: Db): SiteConfig[] {
  return admin.transaction(() => listSites(admin).map(({ id }) => readSite(admin, id)))();
}

export function addSite(workspace: Workspace, { name, timeZone, classicFileTypes }: NewSite): SiteConfig {
  const { admin } = workspace;
  const fileTypes = classicFileTypes ? CLASSIC_FILE_TYPES : [...CLASSIC_FILE_TYPES, ...MODERN_FILE_TYPES];
  return admin
    .transaction(() => {
      const siteId = nextId(workspace, 'site');
      admin.prepare('INSERT INTO Sites VALUES (?, ?)').run(siteId, name);
      return saveSite(workspace, siteId, {
        settings: { timeZone },
        applications: [{ name: 'Root', root: '/', host: '', truncateTopDirectory: false }],
        exclusions: fileTypes.map((fileType) => ({ category: 'fileType', name: fileType, applicationIds: null })),
      });
    })
    .immediate();
}

export function saveSite(workspace: Workspace, siteId: number, patch: SitePatch): SiteConfig {
  return changeSite(workspace, siteId, (saved, newId) => applyPatch(saved, patch, newId));
}

/** Saves what `change` makes of the site, or nothing if it throws. */
export function changeSite(
  workspace: Workspace,
  siteId: number,
  change: (saved: SiteConfig, newId: (kind: IdKind) => number) => SiteConfig,
): SiteConfig {
  const { admin } = workspace;
  return admin
    .transaction(() => {
      const site = change(readSite(admin, siteId), (kind) => nextId(workspace, kind));
      const others = listSites(admin).filter(({ id }) => id !== siteId);
      writeSite(admin, { ...site, name: checkName('site', site.name, others) });
      return readSite(admin, siteId);
    })
    .immediate();
}

/** What was imported for the site stays in the warehouse. */
export function removeSite(admin: Db, siteId: number): void {
  admin.prepare('DELETE FROM Sites WHERE i_SiteID = ?').run(siteId);
}

function writeSite(admin: Db, site: SiteConfig): void {
  admin.prepare('UPDATE Sites SET s_Name = ? WHERE i_SiteID = ?').run(site.name, site.id);
  admin.prepare('DELETE FROM ResourceProps WHERE i_SiteID = ?').run(site.id);
  const insert = admin.prepare('INSERT INTO ResourceProps VALUES (?, ?, ?, ?, ?)');
  for (const { type, id, properties } of toResources(site)) {
    for (const [name, value] of Object.entries(properties)) insert.run(site.id, type, id, name, value);
  }
}
