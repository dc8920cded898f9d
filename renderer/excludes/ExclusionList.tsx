import { Box, Button, Typography } from '@mui/material';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { ruleKey } from '../../shared/exclusionNames.ts';
import type { ExcludeCategory, Exclusion, SiteConfig } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { Choice } from '../ui/Choice.tsx';
import { DataTable } from '../ui/DataTable.tsx';
import { EditButtons } from '../ui/EditButtons.tsx';
import { plural } from '../ui/format.ts';
import { Toolbar } from '../ui/Toolbar.tsx';
import { useSelection } from '../ui/useSelection.ts';
import { CATEGORY_OPTIONS } from './categories.ts';
import { useRuleColumns } from './useRuleColumns.tsx';
import { useUndoableRemove } from './useUndoableRemove.ts';

interface Props {
  site: SiteConfig;
  onChange: (exclusions: Exclusion[]) => Promise<unknown>;
}

export function ExclusionList({ site, onChange }: Props): ReactNode {
  const [filter, setFilter] = useState<ExcludeCategory | 'all'>('all');
  // Newest first, so that a new exclusion is in sight and not below twenty file types.
  const rows = site.exclusions.filter(({ category }) => filter === 'all' || category === filter).toReversed();
  const { selected, ticks } = useSelection(rows, ruleKey);
  const columns = useRuleColumns(site);
  const { remove, lastRemoved, undo } = useUndoableRemove(site, onChange);
  const list = useRef<HTMLElement>(null);
  // Remove and Undo go away under the pointer, and would take the keyboard focus with them.
  const focusTable = (): void => list.current?.querySelector<HTMLElement>('[role=grid]')?.focus();

  async function onSave(exclusions: Exclusion[]): Promise<void> {
    await onChange(exclusions);
    const saved = exclusions.filter((exclusion) => !site.exclusions.includes(exclusion));
    if (saved.some(({ category }) => category !== filter)) setFilter('all');
  }

  function edit(editing?: Exclusion): void {
    openDialog({ type: 'exclusion', site, editing, category: filter === 'all' ? 'fileExpression' : filter, onSave });
  }

  function pasteList(): void {
    openDialog({ type: 'pasteList', site, category: filter === 'all' ? 'host' : filter, onSave });
  }

  function removeSelected(): void {
    ticks.onChange(new Set());
    remove(selected);
    focusTable();
  }

  function undoRemove(): void {
    undo();
    focusTable();
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'z' && (event.ctrlKey || event.metaKey)) undoRemove();
  }

  const onRemove = selected.length > 0 ? removeSelected : undefined;
  return (
    <Box ref={list} sx={{ display: 'contents' }} onKeyDown={handleKey}>
      <Toolbar
        buttons={
          <>
            <Button variant="outlined" onClick={pasteList}>
              Paste a list
            </Button>
            <EditButtons
              onAdd={edit}
              onEdit={selected.length === 1 ? () => edit(selected[0]) : undefined}
              onRemove={onRemove}
            />
          </>
        }
      >
        <Choice<typeof filter>
          label="Exclude Type"
          value={filter}
          options={[['all', 'All'], ...CATEGORY_OPTIONS]}
          sx={{ width: 180, flexShrink: 0 }}
          onChange={setFilter}
        />
        {lastRemoved.length > 0 && (
          <>
            <Typography role="status" variant="body2" color="textSecondary" noWrap>
              Removed {lastRemoved.length === 1 ? lastRemoved[0].name : plural(lastRemoved.length, 'exclusion')}
            </Typography>
            <Button onClick={undoRemove}>Undo</Button>
          </>
        )}
      </Toolbar>
      <DataTable
        label="Exclusions"
        rows={rows}
        columns={columns}
        keyOf={ruleKey}
        ticks={ticks}
        empty={
          filter === 'crawler'
            ? 'None added. The default list is on the Crawlers page.'
            : 'None yet. Click Add to make one.'
        }
        onOpen={edit}
        onDelete={onRemove}
      />
    </Box>
  );
}
