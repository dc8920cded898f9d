import { Box } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { formatCell } from '../../shared/reportCells.ts';
import { CHART_COLORS, heatOf, type HeatGrid } from '../../shared/reportCharts.ts';

export function HeatMap({ grid: { xs, ys, peak, valueAt, measure } }: { grid: HeatGrid }): ReactNode {
  return (
    <Box
      sx={{
        height: '100%',
        display: 'grid',
        gridTemplate: `repeat(${ys.length}, minmax(0, 1fr)) auto / auto repeat(${xs.length}, minmax(0, 1fr))`,
        gap: '2px',
        fontSize: 11.5,
        color: 'text.secondary',
        '.cell': { bgcolor: CHART_COLORS[0], borderRadius: '3px' },
      }}
    >
      {ys.map((y) => (
        <Fragment key={y}>
          <Box sx={{ pr: 1, alignSelf: 'center', textAlign: 'right' }}>{y}</Box>
          {xs.map((x) => (
            <div
              key={x}
              className="cell"
              title={`${y} ${x}: ${formatCell(measure.type, valueAt(x, y))} ${measure.label.toLowerCase()}`}
              style={{ opacity: heatOf(valueAt(x, y), peak) }}
            />
          ))}
        </Fragment>
      ))}
      <div />
      {xs.map((x, index) => (
        <div key={x}>{index % 3 === 0 && x}</div>
      ))}
    </Box>
  );
}
