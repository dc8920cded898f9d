import type { ReactNode } from 'react';
import type { Column } from './columns.ts';
import { DataTable } from './DataTable.tsx';
import { EditButtons } from './EditButtons.tsx';
import { Section } from './Section.tsx';
import { useSelection } from './useSelection.ts';

interface Props<Row> {
  title: string;
  help: string;
  rows: Row[];
  columns: Column<Row>[];
  empty: string;
  /** How many rows must remain. */
  minimum?: number;
  moreButtons?: ReactNode;
  /** Without a row, it adds one. */
  onEdit: (row?: Row) => void;
  onRemove: (rows: Row[]) => unknown;
}

const keyOf = ({ name }: { name: string }): string => name;

/** A titled table of named things, with Add, Edit and Remove. */
export function EditableList<Row extends { name: string }>(props: Props<Row>): ReactNode {
  const { title, help, minimum = 0, moreButtons, onEdit, onRemove, ...table } = props;
  const { selected, ticks } = useSelection(table.rows, keyOf);
  const canRemove = selected.length > 0 && table.rows.length - selected.length >= minimum;
  const remove = canRemove ? () => void onRemove(selected) : undefined;
  const edit = selected.length === 1 ? () => onEdit(selected[0]) : undefined;
  return (
    <Section
      grow
      title={title}
      help={help}
      buttons={
        <>
          {moreButtons}
          <EditButtons onAdd={onEdit} onEdit={edit} onRemove={remove} />
        </>
      }
    >
      <DataTable {...table} label={title} keyOf={keyOf} ticks={ticks} onOpen={onEdit} onDelete={remove} />
    </Section>
  );
}
