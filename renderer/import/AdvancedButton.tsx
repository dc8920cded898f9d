import { Button, Menu, MenuItem } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';

/** The properties are one site's, so with several it asks whose. */
export function AdvancedButton({ sites }: { sites: SiteConfig[] }): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);

  function open(site: SiteConfig): void {
    setAnchor(null);
    openDialog({ type: 'advanced', site });
  }

  return (
    <>
      <Button
        variant="outlined"
        disabled={sites.length === 0}
        sx={{ mr: 'auto' }}
        onClick={(event) => (sites.length > 1 ? setAnchor(event.currentTarget) : open(sites[0]))}
      >
        Advanced
      </Button>
      <Menu open={anchor !== null} anchorEl={anchor} onClose={() => setAnchor(null)}>
        {sites.map((site) => (
          <MenuItem key={site.id} onClick={() => open(site)}>
            {site.name}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
