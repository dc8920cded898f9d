import Add from '@mui/icons-material/Add';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Button, ListItemButton, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { PAGE_NAMES } from '../../shared/pageNames.ts';
import { openImport } from '../import/store.ts';
import { SitePicker } from '../site/SitePicker.tsx';
import { SuggestionCount } from '../suggestions/SuggestionCount.tsx';
import { openDialog } from './dialogs.ts';
import { PAGES } from './pages.tsx';
import { useApp } from './store.ts';

export function SideBar(): ReactNode {
  const { site, page, workspaceProblem } = useApp();
  const disabled = workspaceProblem !== null;
  return (
    <Stack spacing={2} sx={{ p: 1.5, bgcolor: 'background.paper', borderRight: 1, borderColor: 'divider' }}>
      <Typography variant="h6" component="div" color="primary" sx={{ px: 1 }}>
        Winnow
      </Typography>
      <Stack spacing={0.5}>
        <SitePicker label="Site" />
        <Button
          disabled={disabled}
          startIcon={<Add />}
          sx={{ justifyContent: 'start' }}
          onClick={() => openDialog({ type: 'addSite' })}
        >
          Add site
        </Button>
      </Stack>
      <Stack component="nav" aria-label="Pages" spacing={0.25}>
        {PAGE_NAMES.map((name) => {
          const { Icon } = PAGES[name];
          const isCurrent = name === (site ? page : 'Overview');
          return (
            <ListItemButton
              key={name}
              selected={isCurrent}
              aria-current={isCurrent && 'page'}
              disabled={!site && !isCurrent}
              sx={{ gap: 1.5, px: 1.25, borderRadius: 1, fontWeight: isCurrent ? 600 : 400 }}
              onClick={() => useApp.setState({ page: name })}
            >
              <Icon fontSize="small" color={isCurrent ? 'primary' : 'action'} />
              {name}
              {name === 'Excludes' && site && <SuggestionCount key={site.id} siteId={site.id} />}
            </ListItemButton>
          );
        })}
      </Stack>
      <Button
        disabled={disabled}
        variant="contained"
        size="medium"
        startIcon={<UploadFileOutlined />}
        onClick={() => openImport()}
      >
        Import logs
      </Button>
    </Stack>
  );
}
