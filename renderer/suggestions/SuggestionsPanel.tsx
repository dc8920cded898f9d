import LightbulbOutlined from '@mui/icons-material/LightbulbOutlined';
import { Alert, Box, Button, Paper, Stack, Typography } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import type { Suggestion } from '../../shared/contract/suggestions.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { request } from '../api.ts';
import { openDialog } from '../app/dialogs.ts';
import { refresh } from '../app/store.ts';
import { useRequest } from '../app/useRequest.ts';
import { REAPPLY } from '../reapply/ReapplyDialog.tsx';
import { plural } from '../ui/format.ts';
import { useAction } from '../ui/useAction.ts';
import { SuggestionRow } from './SuggestionRow.tsx';

type Shown = 'open' | 'dismissed' | 'nothing';

export function SuggestionsPanel({ site }: { site: SiteConfig }): ReactNode {
  const siteId = site.id;
  const { value, error, loading } = useRequest('suggestions.list', { siteId });
  const action = useAction();
  const [shown, setShown] = useState<Shown>('open');
  const [accepted, setAccepted] = useState<Suggestion | null>(null);
  const panel = useRef<HTMLElement>(null);
  if (error) return <Alert severity="warning">Suggestions are not available. {error}</Alert>;
  if (!value || (value.open.length + value.dismissed.length === 0 && !accepted)) return null;
  const { open, dismissed, examined, total } = value;
  const showsDismissed = shown === 'dismissed' && dismissed.length > 0;
  const rows = shown === 'nothing' ? [] : showsDismissed ? dismissed : open;
  const disabled = action.busy || loading;

  function act(work: () => Promise<unknown>): void {
    // The pressed button goes with its row, and would take the keyboard's place with it.
    panel.current?.focus();
    void action.attempt(() => work().finally(refresh));
  }

  const accept = ({ id }: Suggestion): void =>
    act(async () => setAccepted((await request('suggestions.accept', { siteId, ids: [id] }))[0]));
  const setDismissed = ({ id }: Suggestion, isDismissed: boolean): void =>
    act(() => request('suggestions.dismiss', { siteId, ids: [id], dismissed: isDismissed }));

  function reapply(): void {
    setAccepted(null);
    openDialog({ type: 'reapply', site });
  }

  return (
    <Paper
      ref={panel}
      component="section"
      aria-label="Suggestions"
      variant="outlined"
      tabIndex={-1}
      sx={{ flex: 'none', outline: 'none', overflow: 'hidden' }}
    >
      <Stack direction="row" spacing={1} sx={{ alignItems: 'center', px: 1.5, py: 0.5, minHeight: 36 }}>
        <LightbulbOutlined fontSize="small" color="primary" />
        <Typography variant="h2">{open.length > 0 ? plural(open.length, 'suggestion') : 'No suggestions'}</Typography>
        <Typography variant="body2" color="textSecondary" sx={{ flex: 1 }}>
          from {examined < total && 'the newest '}
          {plural(examined, 'imported request')}
        </Typography>
        {dismissed.length > 0 && (
          <Button onClick={() => setShown(showsDismissed ? 'open' : 'dismissed')}>
            {showsDismissed ? 'Back to suggestions' : `Dismissed (${dismissed.length})`}
          </Button>
        )}
        {open.length > 0 && (
          <Button
            aria-expanded={shown !== 'nothing'}
            onClick={() => setShown(shown === 'nothing' ? 'open' : 'nothing')}
          >
            {shown === 'nothing' ? 'Show' : 'Hide'}
          </Button>
        )}
      </Stack>
      <Box role="list" sx={{ maxHeight: accepted ? '17vh' : '24vh', overflow: 'auto' }}>
        {rows.map((suggestion) => (
          <SuggestionRow key={suggestion.id} suggestion={suggestion}>
            {!showsDismissed && (
              <Button variant="outlined" disabled={disabled} onClick={() => accept(suggestion)}>
                Accept
              </Button>
            )}
            <Button disabled={disabled} onClick={() => setDismissed(suggestion, !showsDismissed)}>
              {showsDismissed ? 'Bring back' : 'Dismiss'}
            </Button>
          </SuggestionRow>
        ))}
      </Box>
      {action.error && <Alert severity="error">{action.error}</Alert>}
      {accepted && (
        <Alert
          severity="success"
          sx={{ py: 0, borderRadius: 0, overflowWrap: 'anywhere' }}
          action={
            <Button color="inherit" sx={{ whiteSpace: 'nowrap' }} onClick={reapply}>
              {REAPPLY}
            </Button>
          }
        >
          Accepted for later imports: {accepted.title}
        </Alert>
      )}
    </Paper>
  );
}
