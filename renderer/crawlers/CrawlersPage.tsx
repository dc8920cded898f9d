import { Alert, Button, Chip, TextField, Typography } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import type { CrawlerRow } from '../../shared/crawlers.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { saveAtOnce, saveSite } from '../app/store.ts';
import { useRequest } from '../app/useRequest.ts';
import { useRuleHits } from '../excludes/useRuleHits.ts';
import { Choice } from '../ui/Choice.tsx';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { formatCount, plural } from '../ui/format.ts';
import { Page } from '../ui/Page.tsx';
import { Toolbar } from '../ui/Toolbar.tsx';
import { useSelection } from '../ui/useSelection.ts';
import { CrawlerActions } from './CrawlerActions.tsx';
import { crawlerState, removing } from './crawlerState.ts';

const ALL_KINDS = 'All kinds';

const keyOf = ({ origin, kind, name }: CrawlerRow): string => `${origin} ${kind} ${name}`;

function useColumns(site: SiteConfig): Column<CrawlerRow>[] {
  const hitsOf = useRuleHits(site.id);
  return useMemo(
    () => [
      { title: 'Name', width: '1fr', value: ({ name }) => name },
      { title: 'Kind', width: '140px', value: ({ kind }) => kind },
      { title: 'Description', width: '1fr', value: ({ description }) => description },
      {
        title: 'State',
        width: '96px',
        value: (row) => crawlerState(row, site),
        render: (row) => (row.restored ? <Chip label="Restored" color="primary" /> : crawlerState(row, site)),
      },
      { title: 'Hits', width: '90px', numeric: true, value: ({ name }) => hitsOf('crawler', name) },
    ],
    [site, hitsOf],
  );
}

export function CrawlersPage({ site }: { site: SiteConfig }): ReactNode {
  const { value: crawlers = [], error, loading } = useRequest('crawlers.list', { siteId: site.id });
  const [search, setSearch] = useState('');
  const [kind, setKind] = useState(ALL_KINDS);
  const columns = useColumns(site);
  const kinds = [...new Set([...crawlers.map((row) => row.kind), kind])]
    .filter((name) => name !== ALL_KINDS)
    .toSorted();
  const sought = search.trim().toLowerCase();
  const rows = crawlers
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
        setSearch(exclusions.at(-1)?.name ?? '');
      },
    });
  }

  return (
    <Page
      fill
      title="Crawlers"
      subtitle="Robots whose hits are left out of page requests. The default list is the workspace's Crawler.ini."
      error={error}
      actions={
        <Button variant="outlined" onClick={add}>
          Add crawler
        </Button>
      }
    >
      {!site.settings.excludeCrawlers && (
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
          sx={{ width: 280 }}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Choice
          label="Kind"
          value={kind}
          options={[ALL_KINDS, ...kinds].map((name) => [name, name])}
          sx={{ width: 200 }}
          onChange={setKind}
        />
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
      <CrawlerActions site={site} selected={selected} />
    </Page>
  );
}
