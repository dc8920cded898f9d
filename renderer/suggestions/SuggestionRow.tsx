import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Suggestion } from '../../shared/contract/suggestions.ts';

export function SuggestionRow({ suggestion, children }: { suggestion: Suggestion; children: ReactNode }): ReactNode {
  return (
    <Stack
      role="listitem"
      aria-label={suggestion.title}
      direction="row"
      spacing={1}
      sx={{ alignItems: 'center', px: 1.5, py: 0.75, borderTop: 1, borderColor: 'divider' }}
    >
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography variant="body2" sx={{ fontWeight: 600 }}>
          {suggestion.title}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {suggestion.evidence}
        </Typography>
      </Box>
      {children}
    </Stack>
  );
}
