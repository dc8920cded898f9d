import { Chip } from '@mui/material';
import type { ReactNode } from 'react';
import { useRequest } from '../app/useRequest.ts';
import { plural } from '../ui/format.ts';

export function SuggestionCount({ siteId }: { siteId: number }): ReactNode {
  const count = useRequest('suggestions.list', { siteId }).value?.open.length;
  if (!count) return null;
  return <Chip label={count} title={plural(count, 'suggestion')} color="primary" sx={{ ml: 'auto', height: 20 }} />;
}
