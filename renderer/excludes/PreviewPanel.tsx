import { Alert, Box, Button, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { ExclusionPreview } from '../../shared/contract/preview.ts';
import type { OfferedRule } from '../../shared/rulesForValue.ts';
import type { ExcludeCategory } from '../../shared/site.ts';
import { formatCount, formatShare, plural } from '../ui/format.ts';
import { TopMatches } from './TopMatches.tsx';
import type { Preview } from './usePreview.ts';

/** A sample cannot vouch for more digits. */
function countText(count: number, { isEstimate }: ExclusionPreview): string {
  return isEstimate && count > 0 ? `≈ ${formatCount(Number(count.toPrecision(2)))}` : formatCount(count);
}

function Figure(props: { label: string; value?: string; share?: string; isAlarming?: boolean }): ReactNode {
  return (
    <Box role="group" aria-label={props.label} sx={{ flex: 1, whiteSpace: 'nowrap' }}>
      <Typography variant="body2" color="textSecondary">
        {props.label}
      </Typography>
      <Typography sx={{ fontSize: 22, fontWeight: 600, color: props.isAlarming ? 'error.main' : undefined }}>
        {props.value ?? '–'}
      </Typography>
      <Typography variant="caption" color="textSecondary" component="div" sx={{ height: 20 }}>
        {props.share}
      </Typography>
    </Box>
  );
}

function sourceText({ value, isCounting }: Preview, areLogsChosen: boolean): string {
  if (!value?.files) return '';
  const logs = plural(value.files, areLogsChosen ? 'chosen log' : 'recent log');
  if (isCounting) return `Counting every line of ${logs}…`;
  return `${value.isEstimate ? 'Estimate from a sample:' : 'Exact: all'} ${plural(value.linesRead, 'line')} of ${logs}`;
}

function hintText({ value, name }: Preview): string {
  if (!value) return 'Reading the logs…';
  if (value.files === 0) {
    return 'There are no logs to try it on. Import some, or choose them in the import dialog and click Advanced.';
  }
  if (name === '') return 'Type a name to see what it would exclude.';
  return value.whyNoMatch ?? 'Nothing in these logs matches.';
}

interface Props {
  preview: Preview;
  category: ExcludeCategory;
  areLogsChosen: boolean;
  onChoose: (rule: OfferedRule) => void;
}

/** Its parts keep their size whatever the answer, so that nothing moves while the admin types. */
export function PreviewPanel({ preview, category, areLogsChosen, onChoose }: Props): ReactNode {
  const { value, name, error, loading, isCounting, setCounting } = preview;
  const shown = value?.files && name ? value : undefined;
  return (
    <Paper
      component="section"
      variant="outlined"
      aria-label="Preview"
      aria-busy={loading}
      sx={{
        flex: 1,
        minWidth: 0,
        p: 2,
        pb: 1,
        display: 'flex',
        flexDirection: 'column',
        bgcolor: 'background.default',
      }}
    >
      <Stack
        spacing={1.5}
        // Only an answer that is slow in coming dims the last one.
        sx={{
          flex: 1,
          minHeight: 0,
          opacity: loading && value ? 0.5 : 1,
          transition: loading ? 'opacity 0s 0.3s' : '',
        }}
      >
        <Stack direction="row" aria-live="polite">
          <Figure
            label="Hits matched"
            value={shown && countText(shown.matches, shown)}
            share={shown && `${formatShare(shown.matches, shown.hits)} of all hits`}
          />
          <Figure
            label="Requests lost"
            value={shown && countText(shown.requestsLost, shown)}
            share={
              shown &&
              (shown.matches > 0 && shown.requestsLost === 0
                ? 'None is a page request'
                : `${formatShare(shown.requestsLost, shown.requests)} of page requests`)
            }
            isAlarming={shown && shown.requestsLost > shown.requests / 2}
          />
        </Stack>
        {error ? (
          <Alert severity="error">{error}</Alert>
        ) : shown?.top.length ? (
          <TopMatches
            top={shown.top}
            category={category}
            countText={(count) => countText(count, shown)}
            onChoose={onChoose}
          />
        ) : (
          <Typography color="textSecondary" sx={{ m: 'auto', px: 2, textAlign: 'center', overflowWrap: 'anywhere' }}>
            {hintText(preview)}
          </Typography>
        )}
      </Stack>
      <Stack direction="row" sx={{ alignItems: 'center', height: 36, flexShrink: 0 }}>
        <Typography variant="caption" color="textSecondary" sx={{ flex: 1 }}>
          {sourceText(preview, areLogsChosen)}
        </Typography>
        {shown?.isEstimate && (
          <Button sx={{ mr: -1 }} onClick={() => setCounting(!isCounting)}>
            {isCounting ? 'Stop' : 'Count exactly'}
          </Button>
        )}
      </Stack>
    </Paper>
  );
}
