import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Button, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { chooseLogs, openSample } from '../import/store.ts';

export function FirstStart(): ReactNode {
  return (
    <Stack
      spacing={2.5}
      sx={{ height: '100%', p: 4, alignItems: 'center', justifyContent: 'center', textAlign: 'center' }}
    >
      <Typography variant="h1">Find the people in your web server logs</Typography>
      <Typography color="textSecondary" sx={{ maxWidth: 520 }}>
        Winnow separates page requests from crawlers, images, scripts and errors, and keeps them in a SQLite warehouse
        on this computer.
      </Typography>
      <Paper variant="outlined" sx={{ width: '100%', maxWidth: 560, p: 4, borderStyle: 'dashed', borderWidth: 2 }}>
        <UploadFileOutlined color="primary" sx={{ fontSize: 44 }} />
        <Typography variant="h2">Drop log files or folders here</Typography>
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5, mb: 2.5 }}>
          From IIS, Apache or nginx. The format is recognised for you.
        </Typography>
        <Stack direction="row" spacing={1} sx={{ justifyContent: 'center' }}>
          <Button variant="contained" size="medium" onClick={() => chooseLogs('files')}>
            Choose files
          </Button>
          <Button variant="outlined" size="medium" onClick={() => chooseLogs('folders')}>
            Choose folders
          </Button>
        </Stack>
      </Paper>
      <Button size="medium" onClick={openSample}>
        Try the sample logs
      </Button>
    </Stack>
  );
}
