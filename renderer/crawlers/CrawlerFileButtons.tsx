import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { request } from '../api.ts';
import { refresh, showError, showSuccess } from '../app/store.ts';
import { plural } from '../ui/format.ts';

async function reload(siteId: number): Promise<void> {
  const { crawlers, problem } = await request('crawlers.review', { siteId });
  await refresh();
  if (problem) return showError('Crawler.ini cannot be used as it is.');
  showSuccess(`Crawler.ini lists ${plural(crawlers.filter(({ origin }) => origin === 'default').length, 'crawler')}.`);
}

export function CrawlerFileButtons({ siteId }: { siteId: number }): ReactNode {
  return (
    <>
      <Button onClick={() => request('app.openCrawlerFile', {}).catch(showError)}>Open Crawler.ini</Button>
      <Button onClick={() => reload(siteId).catch(showError)}>Reload</Button>
    </>
  );
}
