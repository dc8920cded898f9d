import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { Explanation } from '../../shared/contract/preview.ts';
import { ruleKey } from '../../shared/exclusionNames.ts';
import type { SiteConfig } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { saveSite, showError, showSuccess } from '../app/store.ts';
import { showSitePage } from '../import/store.ts';

interface Props {
  explanation: Explanation;
  site: SiteConfig;
}

function actionFor({ explanation: { outcome, rule }, site }: Props): [label: string, act: () => void] | null {
  if (outcome === 'otherSite') return ['Open the Site page', () => showSitePage(site)];
  if (outcome === 'status') return ['Edit status codes', () => openDialog({ type: 'pageFilters', site })];
  if (outcome === 'method') return ['Edit methods', () => openDialog({ type: 'pageFilters', site })];
  if (rule?.isDefaultCrawler) {
    const restoredCrawlers = [...new Set([...site.restoredCrawlers, rule.name])];
    const report = (): void => showSuccess(`${rule.name} is restored. The Crawlers page can exclude it again.`);
    return ['Restore crawler', () => void saveSite(site.id, { restoredCrawlers }).then(report, showError)];
  }
  const editing = rule && site.exclusions.find((exclusion) => ruleKey(exclusion) === ruleKey(rule));
  if (!editing) return null;
  const onSave = (exclusions: SiteConfig['exclusions']): unknown => saveSite(site.id, { exclusions });
  return ['Edit rule', () => openDialog({ type: 'exclusion', site, category: editing.category, editing, onSave })];
}

/** Leads to whatever decided the hit. */
export function RuleButton(props: Props): ReactNode {
  const action = actionFor(props);
  return (
    action && (
      <Button variant="contained" onClick={action[1]}>
        {action[0]}
      </Button>
    )
  );
}
