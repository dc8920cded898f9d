import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { EditorProps } from '../advanced/draft.ts';
import { openDialog } from '../app/dialogs.ts';
import { Toolbar } from '../ui/Toolbar.tsx';

export function LogFormatSection({ site, onChange }: EditorProps): ReactNode {
  const format = site.settings.logFormat;
  const edit = (): void =>
    openDialog({ type: 'logFormat', site, onSave: (logFormat) => onChange({ settings: { logFormat } }) });
  return (
    <Toolbar
      buttons={
        <Button variant="outlined" onClick={edit}>
          {format ? 'Edit format' : 'Paste a format'}
        </Button>
      }
    >
      <Typography variant="h2" sx={{ flexShrink: 0 }}>
        Custom log format
      </Typography>
      <Typography variant="body2" color="textSecondary" noWrap title={format}>
        {format || 'None. W3C, NCSA, IIS and JSON logs need none.'}
      </Typography>
    </Toolbar>
  );
}
