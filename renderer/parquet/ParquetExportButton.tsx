import { ListItemText, MenuItem, type MenuItemProps } from '@mui/material';
import type { ReactNode } from 'react';
import type { ReportFilter } from '../../shared/contract/reports.ts';
import { openDialog } from '../app/dialogs.ts';

/** An entry for a menu. Its dialog outlives the menu. */
export function ParquetExportButton({ filter, onClick, ...item }: { filter: ReportFilter } & MenuItemProps): ReactNode {
  return (
    <MenuItem
      {...item}
      onClick={(event) => {
        onClick?.(event);
        openDialog({ type: 'parquet', filter });
      }}
    >
      <ListItemText primary="Parquet" secondary="Every request or visit, for DuckDB or Spark" />
    </MenuItem>
  );
}
