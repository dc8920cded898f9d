import type { Output } from '../../shared/contract/contract.ts';
import { request } from '../api.ts';
import { refresh } from '../app/store.ts';
import { runTask } from '../app/task.ts';
import { newSite } from '../site/addSite.ts';

export const SAMPLE_SITE = 'Sample site';

/** Adds and shows a site that is set up for the sample, so that every report has data once its logs are imported. */
export function addSampleSite({ profiles, orders }: Output<'app.sample'>): Promise<void> {
  return runTask('Sample set-up', async () => {
    const { id: siteId, applications } = await request('sites.add', newSite(SAMPLE_SITE));
    const application = { host: '', truncateTopDirectory: false };
    await request('sites.save', {
      siteId,
      patch: {
        settings: { ticketEncoding: 'plain' },
        applications: [
          ...applications,
          { ...application, name: 'Shop', root: '/shop' },
          { ...application, name: 'Support', root: '/support' },
        ],
        queryParameters: [
          { name: 'q', multiValued: false, applicationIds: null },
          { name: 'add', multiValued: true, applicationIds: null },
        ],
      },
    });
    await request('commerce.importProfiles', { siteId, path: profiles });
    await request('commerce.importOrders', { siteId, path: orders });
    await refresh(siteId);
  });
}
