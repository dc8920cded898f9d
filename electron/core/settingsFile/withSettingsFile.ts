import { UserError } from '../../../shared/errors.ts';
import { checkExclusionName } from '../../../shared/exclusionNames.ts';
import { findByName } from '../../../shared/names.ts';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import type { Application, Exclusion, QueryParameter, Scope, Server, SiteConfig } from '../../../shared/site.ts';
import {
  checkQueryParameter,
  checkApplication,
  checkServer,
  parseBinding,
  sameName,
} from '../../../shared/topology.ts';
import { applyPatch } from '../admin/applyPatch.ts';
import type { IdKind } from '../admin/ids.ts';
import type { JsonFile } from '../jsonFile.ts';
import type { NamedScope, SettingsFile } from './format.ts';

type List = 'applications' | 'servers' | 'exclusions' | 'queryParameters';

/** The site as the file leaves it. Each item is checked here, where its place in the file is known. */
export function withSettingsFile(
  saved: SiteConfig,
  { content, at }: JsonFile<SettingsFile>,
  newId: (kind: IdKind) => number,
): SiteConfig {
  function read<Key extends List, Item>(
    key: Key,
    check: (item: SettingsFile[Key][number], earlier: Item[]) => Item,
  ): Item[] {
    const items: Item[] = [];
    content[key].forEach((item, index) => items.push(at([key, index], () => check(item, items))));
    return items;
  }

  const applications = read('applications', (draft, earlier: Application[]) => {
    const application = checkApplication(draft, earlier);
    // Imported data stays with the application that has the same address, whatever it is called.
    const same = saved.applications.find(
      ({ root, host }) => sameName(root, application.root) && host === application.host,
    );
    return { ...application, id: same?.id ?? newId('application') };
  });
  const servers = read('servers', (draft, earlier: Server[]) => {
    const server = checkServer({ ...draft, bindings: draft.bindings.map(parseBinding) }, earlier);
    return { ...server, id: saved.servers.find(({ name }) => sameName(name, server.name))?.id ?? newId('server') };
  });

  const idsOf = (scope: NamedScope): Scope =>
    scope === 'all' ? null : scope.map((name) => findByName('application', applications, name).id);
  const exclusions = read('exclusions', ({ category, name, applications: scope }, earlier: Exclusion[]) => {
    const checked = checkExclusionName(category, name, earlier);
    if ('problem' in checked) throw new UserError(checked.problem);
    return { category, name: checked.name, applicationIds: idsOf(scope) };
  });
  const queryParameters = read('queryParameters', ({ applications: scope, ...parameter }, earlier: QueryParameter[]) =>
    checkQueryParameter({ ...parameter, applicationIds: idsOf(scope) }, earlier),
  );

  const replaced = { ...saved, settings: DEFAULT_SETTINGS, applications, servers, exclusions, queryParameters };
  return applyPatch(replaced, { settings: content.settings, restoredCrawlers: content.restoredCrawlers }, newId);
}
