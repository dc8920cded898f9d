import { Alert, Button, Paper, TextField, Typography, useMediaQuery } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { withActivity, type CrawlerRow } from '../../shared/crawlers.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { saveAtOnce, saveSite } from '../app/store.ts';
import { useRequest } from '../app/useRequest.ts';
import { Choice } from '../ui/Choice.tsx';
import { DataTable } from '../ui/DataTable.tsx';
import { formatCount, formatSpan, plural } from '../ui/format.ts';
import { Page } from '../ui/Page.tsx';
import { Tick } from '../ui/Tick.tsx';
import { Toolbar } from '../ui/Toolbar.tsx';
import { useSelection } from '../ui/useSelection.ts';
import { AgentTester } from './AgentTester.tsx';
import { CrawlerActions } from './CrawlerActions.tsx';
import { crawlerColumns } from './crawlerColumns.tsx';
import { CrawlerDetails } from './CrawlerDetails.tsx';
import { CrawlerFileButtons } from './CrawlerFileButtons.tsx';
import { removing } from './crawlerState.ts';

const ALL_KINDS = 'All kinds';

const keyOf = ({ origin, kind, name }: CrawlerRow): string => `${origin} ${kind} ${name}`;

export function CrawlersPage({ site }: { site: SiteConfig }): ReactNode {
  const { value: review, error, loading } = useRequest('crawlers.review', { siteId: site.id });
  const { value: activity = null, error: activityError } = useRequest('crawlers.activity', { siteId: site.id });
  const { excludeCrawlers, timeZone } = site.settings;
  const crawlers = withActivity(review?.crawlers ?? [], activity, excludeCrawlers);
  const [search, setSearch] = useState('');
  const [kind, setKind] = useState(ALL_KINDS);
  const [onlySeen, setOnlySeen] = useState(false);
  const columns = crawlerColumns(timeZone, activity !== null, useMediaQuery('(min-width: 1240px)'));
  const kinds = [...new Set([...crawlers.map((row) => row.kind), kind])]
    .filter((name) => name !== ALL_KINDS)
    .toSorted();
  const sought = search.trim().toLowerCase();
  const rows = crawlers
    .filter((row) => !onlySeen || !activity || row.activity)
    .filter((row) => kind === ALL_KINDS || row.kind === kind)
    .filter((row) => [row.name, row.pattern, row.description].some((text) => text.toLowerCase().includes(sought)));
  const { selected, ticks } = useSelection(rows, keyOf);

  function add(): void {
    openDialog({
      type: 'exclusion',
      site,
      category: 'crawler',
      onSave: async (exclusions) => {
        await saveSite(site.id, { exclusions });
        setKind(ALL_KINDS);
        setOnlySeen(false);
        setSearch(exclusions.at(-1)?.name ?? '');
      },
    });
  }

  return (
    <Page
      fill
      title="Crawlers"
      subtitle={
        activity
          ? `Robots and their excluded hits, ${formatSpan(activity, timeZone)}.`
          : 'Robots whose hits are left out of page requests.'
      }
      error={error ?? activityError}
      actions={
        <>
          <CrawlerFileButtons siteId={site.id} />
          <Button variant="outlined" onClick={add}>
            Add crawler
          </Button>
        </>
      }
    >
      {review?.problem && (
        <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
          {review.problem} Imports stop until it is mended. Below is the list as it was last synchronized.
        </Alert>
      )}
      {!excludeCrawlers && (
        <Alert
          severity="warning"
          action={
            <Button color="inherit" onClick={() => saveAtOnce(site.id, { settings: { excludeCrawlers: true } })}>
              Switch on
            </Button>
          }
        >
          The default list is switched off, so only crawlers that you added are excluded.
        </Alert>
      )}
      <Toolbar
        buttons={
          <Typography variant="body2" color="textSecondary">
            {rows.length < crawlers.length && `${formatCount(rows.length)} of `}
            {crawlers.length > 0 && plural(crawlers.length, 'crawler')}
          </Typography>
        }
      >
        <TextField
          label="Search"
          type="search"
          value={search}
          sx={{ width: 220 }}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Choice
          label="Kind"
          value={kind}
          options={[ALL_KINDS, ...kinds].map((name) => [name, name])}
          sx={{ width: 180 }}
          onChange={setKind}
        />
        {activity && (
          <div>
            <Tick label="Seen in the logs" checked={onlySeen} onChange={setOnlySeen} />
          </div>
        )}
      </Toolbar>
      <DataTable
        label="Crawlers"
        rows={rows}
        columns={columns}
        keyOf={keyOf}
        ticks={ticks}
        initialSort={{ title: 'Hits', descending: true }}
        empty={loading ? 'Reading the list…' : 'No crawler matches.'}
        onDelete={() =>
          saveAtOnce(
            site.id,
            removing(
              site,
              selected.filter(({ origin }) => origin === 'added'),
            ),
          )
        }
      />
      <Paper
        component="section"
        aria-label="Details"
        variant="outlined"
        sx={{ flex: '0 1 96px', minHeight: 40, px: 1.5, py: 1, overflow: 'auto', overflowWrap: 'anywhere' }}
      >
        <CrawlerDetails selected={selected} />
      </Paper>
      <CrawlerActions
        site={site}
        selected={selected}
        ofKind={crawlers.filter((row) => row.origin === 'default' && row.kind === kind)}
      />
      <AgentTester siteId={site.id} />
    </Page>
  );
}
