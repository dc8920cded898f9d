import type { Server } from '../../shared/site.ts';
import { formatBinding } from '../../shared/topology.ts';
import type { Column } from '../ui/columns.ts';

export const BINDINGS_COLUMN: Column<Pick<Server, 'bindings'>> = {
  title: 'Bindings',
  width: '4fr',
  value: ({ bindings }) => bindings.map(formatBinding).join(', ') || null,
};

export const LOG_FOLDER_COLUMN: Column<Pick<Server, 'logDirectory'>> = {
  title: 'Log folder',
  width: '4fr',
  value: ({ logDirectory }) => logDirectory || null,
  tooltip: ({ logDirectory }) => logDirectory,
  // Log folders differ at their ends, so a long one loses its start.
  render: ({ logDirectory }) => (
    <div dir="rtl" style={{ overflow: 'hidden', textOverflow: 'ellipsis', textAlign: 'left' }}>
      <bdi dir="ltr">{logDirectory || '–'}</bdi>
    </div>
  ),
};
