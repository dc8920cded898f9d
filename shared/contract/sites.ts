import { newSiteSchema, sitePatchSchema, type Site, type SiteConfig } from '../site.ts';
import { nothing, ofSite, returning } from './channel.ts';

export const siteChannels = {
  'sites.list': returning<Site[]>()('desk', nothing),
  'sites.all': returning<SiteConfig[]>()('desk', nothing),
  'sites.add': returning<SiteConfig>()('desk', newSiteSchema),
  'sites.get': returning<SiteConfig>()('desk', ofSite),
  'sites.save': returning<SiteConfig>()('desk', ofSite.extend({ patch: sitePatchSchema })),
  'sites.remove': returning<void>()('desk', ofSite),
};
