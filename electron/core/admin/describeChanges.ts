import { CATEGORY_HELP } from '../../../shared/exclusionNames.ts';
import { count, withCommas } from '../../../shared/names.ts';
import type { Settings } from '../../../shared/settings.ts';
import { EXCLUDE_CATEGORIES, type Scope, type SiteConfig } from '../../../shared/site.ts';
import { formatBinding } from '../../../shared/topology.ts';
import { SETTING_LABELS, settingText, valueText } from './settingLabels.ts';

const NAMES_SHOWN = 6;

export interface Item {
  key: string | number;
  name: string;
  /** By label, in an admin's words. */
  details?: Record<string, unknown>;
}

function differences(before: Item, after: Item): string[] {
  const old: Record<string, unknown> = { name: before.name, ...before.details };
  return Object.entries({ name: after.name, ...after.details })
    .filter(([label, value]) => valueText(value) !== valueText(old[label]))
    .map(([label, value]) => `${label} from ${valueText(old[label])} to ${valueText(value)}`);
}

/** However long the list, what is added is one line, and so is what is removed. */
export function describeList(noun: string, before: Item[], after: Item[]): string[] {
  function oneLine(verb: string, items: Item[]): string[] {
    if (items.length === 0) return [];
    const names = items.slice(0, NAMES_SHOWN).map(({ name }) => name);
    const more = items.length > NAMES_SHOWN ? ` and ${withCommas(items.length - NAMES_SHOWN)} more` : '';
    return [`${verb} ${count(items.length, noun)}: ${names.join(', ')}${more}`];
  }
  const old = new Map(before.map((item) => [item.key, item]));
  const kept = new Set(after.map(({ key }) => key));
  const changed = after
    .map((item) => ({ ...item, changes: differences(old.get(item.key) ?? item, item) }))
    .filter(({ changes }) => changes.length > 0);
  return [
    ...oneLine(
      'Add',
      after.filter(({ key }) => !old.has(key)),
    ),
    ...(changed.length > NAMES_SHOWN
      ? oneLine('Change', changed)
      : changed.map(({ name, changes }) => `Change the ${noun} ${name}: ${changes.join('; ')}`)),
    ...oneLine(
      'Remove',
      before.filter(({ key }) => !kept.has(key)),
    ),
  ];
}

/** Each list of a site, by the noun for its items. */
function listsOf(site: SiteConfig, applicationNames: Map<number, string>): Record<string, Item[]> {
  const scopeText = (scope: Scope): unknown => scope?.map((id) => applicationNames.get(id)) ?? 'all';
  const named = (name: string, details?: Item['details']): Item => ({ key: name.toLowerCase(), name, details });
  return {
    application: site.applications.map(({ id, name, root, host, truncateTopDirectory }) => ({
      key: id,
      name,
      details: { 'virtual root': root, 'host name': host || 'any', 'truncate top directory': truncateTopDirectory },
    })),
    'web server': site.servers.map((server) => ({
      key: server.id,
      name: server.name,
      details: {
        machine: server.machine,
        'log folder': server.logDirectory,
        'log type': server.logType,
        'log code page': server.logCodePage,
        'URL code page': server.urlCodePage,
        bindings: server.bindings.map(formatBinding),
        'index files': server.indexFiles,
        'local domain': server.localDomain,
      },
    })),
    ...Object.fromEntries(
      EXCLUDE_CATEGORIES.map((category) => [
        `${CATEGORY_HELP[category].label.toLowerCase()} exclusion`,
        site.exclusions
          .filter((exclusion) => exclusion.category === category)
          .map(({ name, applicationIds }) => named(name, { applications: scopeText(applicationIds) })),
      ]),
    ),
    'query parameter': site.queryParameters.map(({ name, multiValued, applicationIds }) =>
      named(name, { 'multiple values': multiValued, applications: scopeText(applicationIds) }),
    ),
    'restored crawler': site.restoredCrawlers.map((name) => named(name)),
  };
}

/** What it takes to get from one to the other, a line for each change. */
export function describeChanges(before: SiteConfig, after: SiteConfig): string[] {
  // One name for each application, so that renaming it does not show as a change to each of its exclusions.
  const names = new Map([...before.applications, ...after.applications].map(({ id, name }) => [id, name]));
  const oldLists = listsOf(before, names);
  const settings = (Object.keys(SETTING_LABELS) as (keyof Settings)[]).flatMap((key) => {
    const [old, now] = [before, after].map((site) => settingText(site.settings, key));
    return old === now ? [] : `${SETTING_LABELS[key]}: from ${old} to ${now}`;
  });
  return [
    ...(before.name === after.name ? [] : [`Rename the site from ${before.name} to ${after.name}`]),
    ...settings,
    ...Object.entries(listsOf(after, names)).flatMap(([noun, items]) => describeList(noun, oldLists[noun], items)),
  ];
}
