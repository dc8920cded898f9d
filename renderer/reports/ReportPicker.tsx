import { Chip, Stack, Tab, Tabs, ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { ReactNode } from 'react';
import { REPORT_NAMES, REPORTS } from '../../shared/reports.ts';
import { showReport, useReports } from './store.ts';

const GROUPS = Map.groupBy(REPORT_NAMES, (name) => REPORTS[name].group as string);

const VARIANT_LABELS: Record<(typeof REPORTS)[keyof typeof REPORTS]['by'][number], string> = {
  hour: 'Hour',
  day: 'Day',
  week: 'Week',
  month: 'Month',
  'weekday-hour': 'Heat map',
  single: 'Single',
  multiple: 'Multiple',
};
const VARIANTS = Object.entries(VARIANT_LABELS);

export function ReportPicker({ action }: { action: ReactNode }): ReactNode {
  const { name, by } = useReports();
  const { group } = REPORTS[name];
  const variants: readonly string[] = REPORTS[name].by;
  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'center', borderBottom: 1, borderColor: 'divider' }}>
        <Tabs
          aria-label="Report groups"
          value={group}
          sx={{ flex: 1 }}
          onChange={(_, next) => showReport(GROUPS.get(next)![0])}
        >
          {[...GROUPS.keys()].map((label) => (
            <Tab key={label} value={label} label={label} />
          ))}
        </Tabs>
        {action}
      </Stack>
      <Stack direction="row" spacing={0.75} sx={{ alignItems: 'center', flexWrap: 'wrap' }}>
        {GROUPS.get(group)!.map((other) => (
          <Chip
            key={other}
            label={REPORTS[other].title}
            aria-pressed={other === name}
            {...(other === name && { color: 'primary', variant: 'filled' })}
            sx={{ height: 26 }}
            onClick={() => showReport(other)}
          />
        ))}
        {variants.length > 0 && (
          <ToggleButtonGroup
            exclusive
            aria-label="Variant"
            color="primary"
            value={by}
            sx={{ ml: 'auto', button: { height: 26, px: 1, fontSize: 12.5 } }}
            onChange={(_, next) => next && useReports.setState({ by: next })}
          >
            {VARIANTS.filter(([variant]) => variants.includes(variant)).map(([variant, label]) => (
              <ToggleButton key={variant} value={variant}>
                {label}
              </ToggleButton>
            ))}
          </ToggleButtonGroup>
        )}
      </Stack>
    </>
  );
}
