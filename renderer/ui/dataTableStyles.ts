import type { SxProps } from '@mui/material';

export const ROW_HEIGHT = 32;

/** Set once on the table, so that scrolling computes no styles for its rows. */
export function dataTableStyles(tracks: string[]): SxProps {
  return {
    flex: 1,
    minHeight: 4 * ROW_HEIGHT,
    overflow: 'auto',
    outline: 'none',
    typography: 'body2',
    '&:focus-visible': { borderColor: 'primary.main' },
    '&:focus-visible .active': { outline: '2px solid var(--mui-palette-primary-main)', outlineOffset: -2 },
    '[role=row]': {
      display: 'grid',
      gridTemplateColumns: tracks.map((track) => `minmax(0, ${track})`).join(' '),
      alignItems: 'center',
      width: '100%',
      height: ROW_HEIGHT,
      borderBottom: 1,
      borderColor: 'divider',
    },
    '[role=row] > *': { px: 1, overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' },
    '[role=row] > .tick': { p: 0, overflow: 'visible', textAlign: 'center' },
    '.numeric': { textAlign: 'right', '.MuiTableSortLabel-root': { flexDirection: 'row-reverse' } },
    '.MuiTableSortLabel-root.Mui-focusVisible': { outlineOffset: -2 },
    '.MuiTableSortLabel-icon': { fontSize: 14, mx: 0.25 },
    '.head': { position: 'sticky', top: 0, zIndex: 2, fontWeight: 600, bgcolor: 'background.paper' },
    '.totals': { position: 'sticky', bottom: 0, zIndex: 2, fontWeight: 600, bgcolor: 'background.default' },
    '.row': { position: 'absolute', cursor: 'default', '&:hover': { bgcolor: 'action.hover' } },
    '.row.opens': { cursor: 'pointer' },
    '.row.selected': { bgcolor: 'rgba(var(--mui-palette-primary-mainChannel) / 0.14)' },
  };
}
