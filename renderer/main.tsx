import './app/configureZod.ts';
import { CssBaseline, ThemeProvider } from '@mui/material';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { listenForEvents } from './app/events.ts';
import { theme } from './app/theme.ts';

listenForEvents();
createRoot(document.getElementById('root')!).render(
  <ThemeProvider theme={theme}>
    <CssBaseline enableColorScheme />
    <App />
  </ThemeProvider>,
);
