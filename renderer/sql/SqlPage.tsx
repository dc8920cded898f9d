import PlayArrow from '@mui/icons-material/PlayArrow';
import { Alert, Button, CircularProgress, Paper, Stack, TextField, Typography } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';
import { SQL_EXAMPLES } from '../../shared/sqlExamples.ts';
import { useDialogs } from '../app/dialogs.ts';
import { useRequest } from '../app/useRequest.ts';
import { Page } from '../ui/Page.tsx';
import { Toolbar } from '../ui/Toolbar.tsx';
import { CODE_FONT } from './codeFont.ts';
import { MenuButton } from './MenuButton.tsx';
import { Pager } from './Pager.tsx';
import { ResultGrid } from './ResultGrid.tsx';
import { SchemaList } from './SchemaList.tsx';
import { cancelSql, exportResult, runQuery, useSql } from './store.ts';

function handleKey(event: KeyboardEvent): void {
  if (useDialogs.getState().open.length > 0) return;
  if (event.key === 'Escape') cancelSql();
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  // A focused button would be pressed as well.
  event.preventDefault();
  void runQuery();
}

/** Imported profile columns can have any name. */
function quoted(name: string): string {
  return /^[a-z_]\w*$/i.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
}

export function SqlPage(): ReactNode {
  const { text, result, busy, problem } = useSql();
  const schema = useRequest('sql.schema', {});
  const editor = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    editor.current?.setSelectionRange(editor.current.value.length, editor.current.value.length);
    window.addEventListener('keydown', handleKey);
    return () => window.removeEventListener('keydown', handleKey);
  }, []);

  /** As if typed, so that Ctrl+Z takes it back. */
  function type(typed: string): void {
    editor.current?.focus();
    document.execCommand('insertText', false, typed);
  }

  function insertName(name: string): void {
    const followsWord = /[\w"*,]$/.test(text.slice(0, editor.current?.selectionStart));
    type((followsWord ? ' ' : '') + quoted(name));
  }

  function runExample(query: string): void {
    editor.current?.select();
    type(query);
    void runQuery();
  }

  return (
    <Page fill title="SQL" subtitle="Read-only SQLite on every site's data. Times are in UTC." error={schema.error}>
      <Stack direction="row" spacing={1.5} sx={{ flex: 1, minHeight: 0 }}>
        <Stack spacing={1} sx={{ flex: 1, minWidth: 0 }}>
          <TextField
            autoFocus
            multiline
            label="Query"
            minRows={5}
            maxRows={10}
            value={text}
            inputRef={editor}
            slotProps={{
              input: { sx: { ...CODE_FONT, bgcolor: 'background.paper' } },
              htmlInput: { spellCheck: false },
            }}
            onChange={(event) => useSql.setState({ text: event.target.value })}
          />
          <Toolbar
            buttons={
              <>
                <MenuButton
                  label="Examples"
                  disabled={busy !== null}
                  items={Object.entries(SQL_EXAMPLES).map(([title, query]) => [title, () => runExample(query)])}
                />
                <MenuButton
                  label="Export"
                  disabled={!result || busy !== null}
                  items={(['csv', 'json'] as const).map((format) => [
                    `All rows as ${format.toUpperCase()}…`,
                    () => result && exportResult(result, format),
                  ])}
                />
              </>
            }
          >
            <Button
              variant="contained"
              title="Ctrl+Enter"
              startIcon={<PlayArrow />}
              disabled={busy !== null}
              onClick={runQuery}
            >
              Run
            </Button>
            <Button variant="outlined" title="Esc" disabled={busy === null} onClick={cancelSql}>
              Cancel
            </Button>
            {busy && <CircularProgress size={16} aria-label={busy} />}
            <Typography variant="body2" color="textSecondary">
              {busy && `${busy}…`}
            </Typography>
          </Toolbar>
          {problem && <Alert severity={problem.severity}>{problem.text}</Alert>}
          {result ? (
            <>
              <ResultGrid key={result.offset} page={result} />
              <Pager result={result} />
            </>
          ) : (
            <Paper variant="outlined" sx={{ flex: 1, display: 'grid', placeItems: 'center', p: 3 }}>
              <Typography color="textSecondary">
                {!busy && 'Ctrl+Enter runs the query. Click a name at the right to insert it.'}
              </Typography>
            </Paper>
          )}
        </Stack>
        <SchemaList tables={schema.value ?? []} onInsert={insertName} />
      </Stack>
    </Page>
  );
}
