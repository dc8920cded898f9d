import { Box, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Explanation } from '../../shared/contract/preview.ts';
import { explanationFacts, VERDICTS } from '../../shared/explanation.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { ExcludeThis } from '../excludes/ExcludeThis.tsx';
import { OUTCOME_COLORS } from '../../shared/outcomeColors.ts';
import { RuleButton } from './RuleButton.tsx';

const tableStyles = {
  width: '100%',
  tableLayout: 'fixed',
  borderCollapse: 'collapse',
  typography: 'body2',
  'tr + tr': { borderTop: 1, borderColor: 'divider' },
  th: { width: 120, py: 0.5, textAlign: 'left', fontWeight: 400, color: 'text.secondary' },
  td: { overflowWrap: 'anywhere' },
  'td + td': { width: 26 },
};

export function ExplanationView({ explanation, site }: { explanation: Explanation; site: SiteConfig }): ReactNode {
  const { outcome, reason } = explanation;
  return (
    <Stack component="section" aria-label="Explanation" spacing={1}>
      <Paper
        variant="outlined"
        sx={{ display: 'flex', alignItems: 'center', gap: 2, px: 1.5, py: 1 }}
        style={{ borderLeft: `5px solid ${OUTCOME_COLORS[outcome]}` }}
      >
        <Box role="status" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
          <Typography variant="h2">{VERDICTS[outcome]}</Typography>
          <Typography color="textSecondary">{reason}</Typography>
        </Box>
        <RuleButton explanation={explanation} site={site} />
      </Paper>
      <Box component="table" sx={tableStyles}>
        <tbody>
          {explanationFacts(explanation).map(({ label, text, field }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{text}</td>
              <td>{field && <ExcludeThis {...{ [field]: text }} />}</td>
            </tr>
          ))}
        </tbody>
      </Box>
    </Stack>
  );
}
