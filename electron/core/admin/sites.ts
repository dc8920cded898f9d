import { UserError } from '../../../shared/errors.ts';
import type { NewSite, Site, SiteConfig, SitePatch } from '../../../shared/site.ts';
import { checkName } from '../../../shared/topology.ts';
import type { Db } from '../database.ts';
import { applyPatch } from './applyPatch.ts';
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

export function addSite(admin: Db, { name, timeZone, classicFileTypes }: NewSite): SiteConfig {
  const fileTypes = classicFileTypes ? CLASSIC_FILE_TYPES : [...CLASSIC_FILE_TYPES, ...MODERN_FILE_TYPES];
  return admin
    .transaction(() => {
      const siteId = Number(admin.prepare('INSERT INTO Sites (s_Name) VALUES (?)').run(name).lastInsertRowid);
      return saveSite(admin, siteId, {
        settings: { timeZone },
        applications: [{ name: 'Root', root: '/', host: '', truncateTopDirectory: false }],
        exclusions: fileTypes.map((fileType) => ({ category: 'fileType', name: fileType, applicationIds: null })),
      });
    })
    .immediate();
}

export function saveSite(admin: Db, siteId: number, patch: SitePatch): SiteConfig {
  return admin
    .transaction(() => {
      const site = applyPatch(readSite(admin, siteId), patch, (type) => nextId(admin, type));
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

function nextId(admin: Db, type: ResourceType): number {
  const increment = `INSERT INTO ResourceCounters VALUES (?, 1)
    ON CONFLICT DO UPDATE SET i_LastID = i_LastID + 1 RETURNING i_LastID`;
  return admin.prepare(increment).pluck().get(type) as number;
}

function writeSite(admin: Db, site: SiteConfig): void {
  admin.prepare('UPDATE Sites SET s_Name = ? WHERE i_SiteID = ?').run(site.name, site.id);
  admin.prepare('DELETE FROM ResourceProps WHERE i_SiteID = ?').run(site.id);
  const insert = admin.prepare('INSERT INTO ResourceProps VALUES (?, ?, ?, ?, ?)');
  for (const { type, id, properties } of toResources(site)) {
    for (const [name, value] of Object.entries(properties)) insert.run(site.id, type, id, name, value);
  }
}
