import { useState, type ReactNode } from 'react';
import { CATEGORY_HELP } from '../../shared/exclusionNames.ts';
import type { ExcludeCategory, Exclusion, SiteConfig } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { showError } from '../app/store.ts';
import { Choice } from '../ui/Choice.tsx';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { EditButtons } from '../ui/EditButtons.tsx';
import { Toolbar } from '../ui/Toolbar.tsx';
import { useSelection } from '../ui/useSelection.ts';
import { CATEGORY_OPTIONS } from './categories.ts';
import { scopeText } from './scopeText.ts';
import { useRuleHits } from './useRuleHits.ts';

interface Props {
  site: SiteConfig;
  onChange: (exclusions: Exclusion[]) => Promise<unknown>;
}

const keyOf = ({ category, name }: Exclusion): string => `${category} ${name}`;

export function ExclusionList({ site, onChange }: Props): ReactNode {
  const [filter, setFilter] = useState<ExcludeCategory | 'all'>('all');
  const hitsOf = useRuleHits(site.id);
  // Newest first, so that a new exclusion is in sight and not below twenty file types.
  const rows = site.exclusions.filter(({ category }) => filter === 'all' || category === filter).toReversed();
  const { selected, ticks } = useSelection(rows, keyOf);
  const columns: Column<Exclusion>[] = [
    { title: 'Name', width: '3fr', value: ({ name }) => name },
    { title: 'Category', width: '150px', value: ({ category }) => CATEGORY_HELP[category].label },
    { title: 'Applications', width: '2fr', value: (exclusion) => scopeText(exclusion, site) },
    { title: 'Hits taken', width: '110px', numeric: true, value: ({ category, name }) => hitsOf(category, name) },
  ];

  function edit(editing?: Exclusion): void {
    async function onSave(exclusions: Exclusion[]): Promise<void> {
      await onChange(exclusions);
      const saved = exclusions.filter((exclusion) => !site.exclusions.includes(exclusion));
      if (saved.some(({ category }) => category !== filter)) setFilter('all');
    }
    openDialog({ type: 'exclusion', site, editing, category: filter === 'all' ? 'fileExpression' : filter, onSave });
  }

  function removeSelected(): void {
    ticks.onChange(new Set());
    onChange(site.exclusions.filter((exclusion) => !selected.includes(exclusion))).catch(showError);
  }

  const remove = selected.length > 0 ? removeSelected : undefined;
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
        <Choice<typeof filter>
          label="Exclude Type"
          value={filter}
          options={[['all', 'All'], ...CATEGORY_OPTIONS]}
          sx={{ width: 220 }}
          onChange={setFilter}
        />
      </Toolbar>
      <DataTable
        label="Exclusions"
        rows={rows}
        columns={columns}
        keyOf={keyOf}
        ticks={ticks}
        empty={
          filter === 'crawler'
            ? 'None added. The default list is on the Crawlers page.'
            : 'None yet. Click Add to make one.'
        }
        onOpen={edit}
        onDelete={remove}
      />
    </>
  );
}
