import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { ExclusionPreview } from '../../shared/contract/preview.ts';
import type { OfferedRule, ShownValues } from '../../shared/rulesForValue.ts';
import type { ExcludeCategory } from '../../shared/site.ts';
import { ExcludeThis } from './ExcludeThis.tsx';

const SUBJECTS: Record<ExcludeCategory, { title: string; field?: keyof ShownValues }> = {
  host: { title: 'Top matching hosts', field: 'host' },
  crawler: { title: 'Top matching agents', field: 'agent' },
  fileType: { title: 'Top matching paths', field: 'path' },
  fileExpression: { title: 'Top matching paths', field: 'path' },
  query: { title: 'Top matching query pairs' },
};

const tableStyles = {
  width: '100%',
  tableLayout: 'fixed',
  borderSpacing: '0 2px',
  typography: 'body2',
  td: { height: 26, py: 0, px: 0.75, overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' },
  'td:nth-of-type(2)': { width: 84, textAlign: 'right' },
  'td:nth-of-type(3)': { width: 24, p: 0 },
};

interface Props extends Pick<ExclusionPreview, 'top'> {
  category: ExcludeCategory;
  countText: (count: number) => string;
  onChoose: (rule: OfferedRule) => void;
}

export function TopMatches({ top, category, countText, onChoose }: Props): ReactNode {
  const { title, field } = SUBJECTS[category];
  const bar = (hits: number): string =>
    `linear-gradient(90deg, rgba(var(--mui-palette-primary-mainChannel) / 0.16) ${(100 * hits) / top[0].hits}%, transparent 0)`;
  return (
    <Box sx={{ overflow: 'auto' }}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 0.5 }}>
        {title}
      </Typography>
      <Box component="table" aria-label={title} sx={tableStyles}>
        <tbody>
          {top.map(({ value, hits }, index) => (
            <tr key={index}>
              <td title={value} style={{ background: bar(hits) }}>
                {value}
              </td>
              <td>{countText(hits)}</td>
              <td>{field && <ExcludeThis {...{ [field]: value }} onChoose={onChoose} />}</td>
            </tr>
          ))}
        </tbody>
      </Box>
    </Box>
  );
}
