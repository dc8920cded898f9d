import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Application, SiteConfig } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { saveSite } from '../app/store.ts';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { EditButtons } from '../ui/EditButtons.tsx';
import { plural } from '../ui/format.ts';
import { Toolbar } from '../ui/Toolbar.tsx';
import { useSelection } from '../ui/useSelection.ts';

const COLUMNS: Column<Application>[] = [
  { title: 'Name', width: '1fr', value: ({ name }) => name },
  { title: 'Virtual root', width: '1fr', value: ({ root }) => root },
  { title: 'Host name', width: '1fr', value: ({ host }) => host || 'Any' },
];

const keyOf = ({ id }: Application): string => String(id);

function confirmRemoval(site: SiteConfig, doomed: Application[]): void {
  const applications = site.applications.filter((application) => !doomed.includes(application));
  const orphans = site.exclusions.filter(({ applicationIds }) =>
    applicationIds?.every((id) => doomed.some((application) => application.id === id)),
  );
  const orphanNote = orphans.length > 0 ? ` ${plural(orphans.length, 'exclusion')} used nowhere else will go too.` : '';
  openDialog({
    type: 'confirm',
    title: `Remove ${doomed.length === 1 ? `"${doomed[0].name}"` : plural(doomed.length, 'application')}?`,
    text: `What has been imported stays in the warehouse.${orphanNote}`,
    action: 'Remove',
    onConfirm: () => saveSite(site.id, { applications }),
  });
}

export function ApplicationList({ site }: { site: SiteConfig }): ReactNode {
  const { selected, ticks } = useSelection(site.applications, keyOf);
  const edit = (editing?: Application): void => openDialog({ type: 'application', site, editing });
  const canRemove = selected.length > 0 && selected.length < site.applications.length;
  const remove = canRemove ? () => confirmRemoval(site, selected) : undefined;
  return (
    <>
      <Toolbar
        buttons={
          <EditButtons
            onAdd={edit}
            onEdit={selected.length === 1 ? () => edit(selected[0]) : undefined}
            onRemove={remove}
          />
        }
      >
        <div>
          <Typography variant="h2">Applications</Typography>
          <Typography variant="body2" color="textSecondary">
            A hit belongs to the longest root that matches its path. A site needs at least one.
          </Typography>
        </div>
      </Toolbar>
      <DataTable
        label="Applications"
        rows={site.applications}
        columns={COLUMNS}
        keyOf={keyOf}
        ticks={ticks}
        empty="No applications."
        onOpen={edit}
        onDelete={remove}
      />
    </>
  );
}
