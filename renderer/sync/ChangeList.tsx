import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteChanges } from '../../shared/contract/sync.ts';

export function ChangeList({ sites }: { sites: SiteChanges[] }): ReactNode {
  return (
    <Paper variant="outlined" role="region" aria-label="What will change" tabIndex={0} sx={{ px: 2, overflow: 'auto' }}>
      {sites.map(({ site, changes }, index) => (
        <Box key={index} sx={{ my: 1.5, overflowWrap: 'anywhere' }}>
          <Typography variant="h2">{site}</Typography>
          <Box component="ul" sx={{ m: 0, pl: 2.5, typography: 'body2' }}>
            {changes.map((change) => (
              <Box component="li" key={change} sx={{ mt: 0.5 }}>
                {change}
              </Box>
            ))}
          </Box>
        </Box>
      ))}
    </Paper>
  );
}
