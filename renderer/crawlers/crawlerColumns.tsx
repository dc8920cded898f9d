import { Chip } from '@mui/material';
import type { CrawlerActivity, ReviewedCrawler } from '../../shared/crawlers.ts';
import type { Column } from '../ui/columns.ts';
import { formatBytes, formatTime, plural } from '../ui/format.ts';
import { Sparkline } from './Sparkline.tsx';

type Columns = Column<ReviewedCrawler>[];

const NAME_AND_KIND: Columns = [
  { title: 'Name', width: '1fr', value: ({ name }) => name, tooltip: (row) => `${row.name}\n${row.description}` },
  { title: 'Kind', width: '136px', value: ({ kind }) => kind },
];
const DESCRIPTION: Columns = [{ title: 'Description', width: '1.6fr', value: ({ description }) => description }];
const STATE: Columns = [
  {
    title: 'State',
    width: '92px',
    value: ({ state }) => state,
    render: ({ state, restored }) => (restored ? <Chip label={state} color="primary" /> : state),
  },
];

function bytesText(activity: CrawlerActivity | null): string {
  if (!activity) return '–';
  if (activity.bytes === null) return 'not logged';
  return `${activity.hitsWithoutBytes > 0 ? '≥ ' : ''}${formatBytes(activity.bytes)}`;
}

/** The later half's hits less the earlier half's. */
function rise({ trend }: CrawlerActivity): number {
  return trend.reduce((sum, hits, index) => sum + hits * Math.sign(index - (trend.length - 1) / 2), 0);
}

function activityColumns(timeZone: string): Columns {
  const lastSeen = ({ activity }: ReviewedCrawler): string =>
    activity ? formatTime(activity.lastSeen, timeZone) : '–';
  return [
    { title: 'Hits', width: '84px', numeric: true, value: ({ hits }) => hits },
    {
      title: 'Bytes',
      width: '90px',
      numeric: true,
      value: ({ activity }) => activity?.bytes ?? null,
      render: ({ activity }) => bytesText(activity),
      tooltip: ({ activity }) =>
        activity?.hitsWithoutBytes ? `Bytes were not logged for ${plural(activity.hitsWithoutBytes, 'hit')}` : '',
    },
    {
      title: 'Last seen',
      width: '104px',
      numeric: true,
      value: ({ activity }) => activity?.lastSeen ?? null,
      render: (row) => lastSeen(row).split(' ')[0],
      tooltip: lastSeen,
    },
    {
      title: 'Trend',
      width: '88px',
      value: ({ activity }) => activity && rise(activity),
      render: ({ name, activity }) => activity && <Sparkline values={activity.trend} label={`Trend of ${name}`} />,
    },
  ];
}

export function crawlerColumns(timeZone: string, hasData: boolean, isWide: boolean): Columns {
  return [
    ...NAME_AND_KIND,
    ...(isWide || !hasData ? DESCRIPTION : []),
    ...STATE,
    ...(hasData ? activityColumns(timeZone) : []),
  ];
}
