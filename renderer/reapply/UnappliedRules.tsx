import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import type { SiteConfig } from '../../shared/site.ts';
import { useRequest } from '../app/useRequest.ts';
import { plural } from '../ui/format.ts';
import { ReapplyButton } from './ReapplyButton.tsx';

/** Says why something that was just excluded is still in the reports. */
export function UnappliedRules({ site }: { site: SiteConfig }): ReactNode {
  const reviews = useRequest('excludes.review', { siteId: site.id, exclusions: site.exclusions }).value ?? [];
  const { length } = reviews.filter(({ wasInForce }) => wasInForce === false);
  if (length === 0) return null;
  return (
    <Alert
      severity="info"
      action={<ReapplyButton site={site} />}
      slotProps={{ action: { sx: { py: 0, alignItems: 'center' } } }}
      sx={{ py: 0 }}
    >
      These figures were imported before {plural(length, 'new exclusion')}.
    </Alert>
  );
}
