import { Alert, Box, Snackbar } from '@mui/material';
import type { ReactNode } from 'react';
import { FirstStart } from '../overview/FirstStart.tsx';
import { DialogHost } from './DialogHost.tsx';
import { PAGES } from './pages.tsx';
import { SideBar } from './SideBar.tsx';
import { StatusBar } from './StatusBar.tsx';
import { useApp } from './store.ts';
import { WorkspaceProblem } from './WorkspaceProblem.tsx';

function CurrentPage(): ReactNode {
  const { sites, site, page, workspaceProblem } = useApp();
  if (workspaceProblem) return <WorkspaceProblem problem={workspaceProblem} />;
  if (!site) return sites && <FirstStart />;
  const { Content } = PAGES[page];
  return <Content key={site.id} site={site} />;
}

function Notice(): ReactNode {
  const notice = useApp((state) => state.notice);
  const dismiss = (): void => useApp.setState({ notice: null });
  if (!notice) return null;
  return (
    <Snackbar
      open
      // Any wider, and it would cover a dialog's buttons.
      sx={{ maxWidth: 440 }}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'center' }}
      autoHideDuration={notice.severity === 'success' ? 5000 : null}
      onClose={dismiss}
    >
      <Alert
        severity={notice.severity}
        variant="filled"
        sx={{ bgcolor: `${notice.severity}.main`, color: `${notice.severity}.contrastText` }}
        onClose={dismiss}
      >
        {notice.text}
      </Alert>
    </Snackbar>
  );
}

export function App(): ReactNode {
  return (
    <Box sx={{ height: '100vh', display: 'grid', gridTemplate: 'minmax(0, 1fr) auto / 196px minmax(0, 1fr)' }}>
      <SideBar />
      <Box component="main" sx={{ overflow: 'auto' }}>
        <CurrentPage />
      </Box>
      <StatusBar />
      <DialogHost />
      <Notice />
    </Box>
  );
}
