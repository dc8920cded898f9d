import type { ReactNode } from 'react';
import type { Application, SiteConfig } from '../../shared/site.ts';
import { onlyWithin } from '../../shared/topology.ts';
import { openDialog } from '../app/dialogs.ts';
import type { Column } from '../ui/columns.ts';
import { EditableList } from '../ui/EditableList.tsx';
import { plural } from '../ui/format.ts';
import { confirmRemoval } from './confirmRemoval.ts';

const COLUMNS: Column<Application>[] = [
  { title: 'Name', width: '1fr', value: ({ name }) => name },
  { title: 'Virtual root', width: '1fr', value: ({ root }) => root },
  { title: 'Host name', width: '1fr', value: ({ host }) => host || 'Any' },
];

function remove(site: SiteConfig, doomed: Application[]): void {
  const orphans = Object.entries({
    exclusion: onlyWithin(site.exclusions, doomed),
    'query parameter': onlyWithin(site.queryParameters, doomed),
  }).flatMap(([noun, { length }]) => (length > 0 ? plural(length, noun) : []));
  confirmRemoval(site.id, {
    kind: 'application',
    doomed,
    patch: { applications: site.applications.filter((application) => !doomed.includes(application)) },
    note: orphans.length > 0 ? `${orphans.join(' and ')} used nowhere else will go too.` : '',
  });
}

export function ApplicationList({ site }: { site: SiteConfig }): ReactNode {
  return (
    <EditableList
      title="Applications"
      help="A hit belongs to the longest root that matches its path. A site needs at least one."
      rows={site.applications}
      columns={COLUMNS}
      empty="No applications."
      minimum={1}
      onEdit={(editing) => openDialog({ type: 'application', site, editing })}
      onRemove={(doomed) => remove(site, doomed)}
    />
  );
}
