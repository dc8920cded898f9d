import { Box, Stack, TextField, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { CrawlerVerdict } from '../../shared/crawlers.ts';
import { useRequest } from '../app/useRequest.ts';
import { ExcludeThis } from '../excludes/ExcludeThis.tsx';

function describe({ name, excluded }: CrawlerVerdict): string {
  if (name === null) return 'Not a crawler: its hits are imported.';
  return excluded ? `Excluded as ${name}.` : `${name}, whose hits are imported.`;
}

export function AgentTester({ siteId }: { siteId: number }): ReactNode {
  const [text, setText] = useState('');
  const agent = text.trim();
  const { value, error } = useRequest('crawlers.test', agent ? { siteId, agents: [agent] } : null);
  const verdict = value?.[0];
  return (
    <Stack direction="row" spacing={1} sx={{ alignItems: 'center' }}>
      <TextField
        label="Test a user agent"
        placeholder="Paste one, as sent or as logged"
        value={text}
        sx={{ flex: 1 }}
        onChange={(event) => setText(event.target.value)}
      />
      <Box sx={{ display: agent ? 'flex' : 'none', alignItems: 'center', gap: 1, width: 280 }}>
        <Typography role="status" aria-label="Verdict" variant="body2" title={error}>
          {error ? 'No verdict until Crawler.ini can be read.' : verdict && describe(verdict)}
        </Typography>
        {verdict?.name === null && <ExcludeThis agent={agent} />}
      </Box>
    </Stack>
  );
}
