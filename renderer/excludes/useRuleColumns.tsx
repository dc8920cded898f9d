import { Box } from '@mui/material';
import type { RuleReview } from '../../shared/contract/preview.ts';
import { CATEGORY_HELP, ruleKey } from '../../shared/exclusionNames.ts';
import type { Exclusion, SiteConfig } from '../../shared/site.ts';
import { useRequest } from '../app/useRequest.ts';
import type { Column } from '../ui/columns.ts';
import { formatBytes } from '../ui/format.ts';
import { scopeText } from './scopeText.ts';
import { TWO_LINES } from './twoLines.ts';

interface Note {
  text: string;
  detail: string;
  color: string;
}

function noteOn({ coveredBy, wasInForce }: RuleReview, hits: number | null): Note | null {
  if (coveredBy) {
    const { category, name, except } = coveredBy;
    const fact = `The ${CATEGORY_HELP[category].label.toLowerCase()} ${name} matches everything that this rule does`;
    return except
      ? { text: `Nearly covered by ${name}`, detail: `${fact}, except ${except}.`, color: 'warning.main' }
      : { text: `Covered by ${name}`, detail: `${fact}, so this one can be removed.`, color: 'warning.main' };
  }
  if (wasInForce === false) {
    const detail = 'It was added or widened after the imports. It applies to later ones, or when you apply the rules.';
    return { text: 'Not applied yet', detail, color: 'info.main' };
  }
  const detail = 'It was in force for imported logs, and no hit that got as far as this rule matched it.';
  return wasInForce && hits === 0 ? { text: 'Never matched', detail, color: 'text.secondary' } : null;
}

/** Each exclusion with what it has taken, and what is worth knowing about it. */
export function useRuleColumns(site: SiteConfig): Column<Exclusion>[] {
  const totals = useRequest('imports.ruleTotals', { siteId: site.id }).value;
  const reviews = useRequest('excludes.review', { siteId: site.id, exclusions: site.exclusions }).value ?? [];
  const reviewOf = new Map(reviews.map((review) => [ruleKey(review), review]));
  const totalsOf = Map.groupBy(totals ?? [], ({ outcome, name }) => ruleKey({ category: outcome, name }));
  const areBytesLogged = totals?.some(({ bytes }) => bytes > 0);

  function taken(rule: Exclusion, figure: 'hits' | 'bytes'): number | null {
    const own = totalsOf.get(ruleKey(rule));
    const isKnown = totals && (own || reviewOf.get(ruleKey(rule))?.wasInForce);
    if (!isKnown || (figure === 'bytes' && !areBytesLogged)) return null;
    return (own ?? []).reduce((sum, total) => sum + total[figure], 0);
  }

  function note(rule: Exclusion): Note | null {
    const review = reviewOf.get(ruleKey(rule));
    return review ? noteOn(review, taken(rule, 'hits')) : null;
  }

  return [
    { title: 'Name', width: '1fr', value: ({ name }) => name },
    { title: 'Category', width: '124px', value: ({ category }) => CATEGORY_HELP[category].label },
    { title: 'Applications', width: '128px', value: (rule) => scopeText(rule, site) },
    {
      title: 'Note',
      width: '1fr',
      value: (rule) => note(rule)?.text ?? '',
      tooltip: (rule) => note(rule)?.detail ?? '',
      render: (rule) => <Box sx={{ ...TWO_LINES, color: note(rule)?.color }}>{note(rule)?.text}</Box>,
    },
    {
      title: 'Bytes',
      width: '76px',
      numeric: true,
      value: (rule) => taken(rule, 'bytes'),
      render(rule) {
        const bytes = taken(rule, 'bytes');
        return bytes === null ? '–' : formatBytes(bytes);
      },
    },
    { title: 'Hits taken', width: '108px', numeric: true, value: (rule) => taken(rule, 'hits') },
  ];
}
