import { Box } from '@mui/material';
import type { ReactNode } from 'react';

const HEIGHT = 18;

export function Sparkline({ values, label }: { values: number[]; label: string }): ReactNode {
  const peak = Math.max(...values);
  const bars = values.map((value, index) => {
    const height = value > 0 ? Math.max(1.5, (HEIGHT * value) / peak) : 0;
    return `M${index} ${HEIGHT}v${-height}h0.75v${height}z`;
  });
  return (
    <Box
      component="svg"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${values.length} ${HEIGHT}`}
      preserveAspectRatio="none"
      sx={{
        display: 'block',
        width: 1,
        height: HEIGHT,
        color: 'primary.main',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <path d={bars.join('')} fill="currentColor" />
    </Box>
  );
}
