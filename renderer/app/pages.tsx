import DashboardOutlined from '@mui/icons-material/DashboardOutlined';
import FilterAltOutlined from '@mui/icons-material/FilterAltOutlined';
import History from '@mui/icons-material/History';
import InsightsOutlined from '@mui/icons-material/InsightsOutlined';
import Language from '@mui/icons-material/Language';
import SmartToyOutlined from '@mui/icons-material/SmartToyOutlined';
import Terminal from '@mui/icons-material/Terminal';
import type { ComponentType } from 'react';
import type { PageName } from '../../shared/pageNames.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { CrawlersPage } from '../crawlers/CrawlersPage.tsx';
import { ExcludesPage } from '../excludes/ExcludesPage.tsx';
import { ImportsPage } from '../history/ImportsPage.tsx';
import { OverviewPage } from '../overview/OverviewPage.tsx';
import { ReportsPage } from '../reports/ReportsPage.tsx';
import { SitePage } from '../site/SitePage.tsx';
import { SqlPage } from '../sql/SqlPage.tsx';

export const PAGES: Record<PageName, { Icon: typeof History; Content: ComponentType<{ site: SiteConfig }> }> = {
  Overview: { Icon: DashboardOutlined, Content: OverviewPage },
  Excludes: { Icon: FilterAltOutlined, Content: ExcludesPage },
  Crawlers: { Icon: SmartToyOutlined, Content: CrawlersPage },
  Imports: { Icon: History, Content: ImportsPage },
  Reports: { Icon: InsightsOutlined, Content: ReportsPage },
  SQL: { Icon: Terminal, Content: SqlPage },
  Site: { Icon: Language, Content: SitePage },
};
