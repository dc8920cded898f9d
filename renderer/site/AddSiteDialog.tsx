import { FormHelperText, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { DialogProps } from '../app/dialogs.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Tick } from '../ui/Tick.tsx';
import { addSite, newSite } from './addSite.ts';
import { TimeZoneField } from './TimeZoneField.tsx';

export function AddSiteDialog({ onClose }: DialogProps<'addSite'>): ReactNode {
  const [site, setSite] = useState(() => newSite(''));
  return (
    <FormDialog title="Add Site" canSubmit={site.name.trim() !== ''} onSubmit={() => addSite(site)} onClose={onClose}>
      <TextField
        label="Name"
        autoFocus
        value={site.name}
        onChange={(event) => setSite({ ...site, name: event.target.value })}
      />
      <TimeZoneField value={site.timeZone} onChange={(timeZone) => setSite({ ...site, timeZone })} />
      <div>
        <Tick
          label="Exclude today's static files"
          checked={!site.classicFileTypes}
          onChange={(checked) => setSite({ ...site, classicFileTypes: !checked })}
        />
        <FormHelperText sx={{ mt: 0, ml: 3 }}>
          Scripts, fonts and newer image formats, as well as .gif, .jpg, .jpeg, .css and .cdf.
        </FormHelperText>
      </div>
    </FormDialog>
  );
}
