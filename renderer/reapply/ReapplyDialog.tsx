import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Reapplied } from '../../shared/contract/deletion.ts';
import { request } from '../api.ts';
import type { DialogProps } from '../app/dialogs.ts';
import { TaskDialog } from '../app/TaskDialog.tsx';
import { ResultView } from '../result/ResultView.tsx';
import { plural } from '../ui/format.ts';
import { Messages } from '../ui/Messages.tsx';

export const REAPPLY = 'Apply current rules to past imports';

function ReappliedView({ result, missing, timeZone }: Reapplied & { timeZone: string }): ReactNode {
  const heading = `The data of ${plural(missing.length, 'log')} that could not be found stays as it was. Below, it counts only in visits and users.`;
  return (
    <>
      {missing.length > 0 && <Messages severity="warning" messages={[heading, ...missing]} />}
      {result.lines > 0 ? (
        <ResultView result={result} timeZone={timeZone} />
      ) : (
        <Alert severity="info">There were no imported lines to read again, so nothing changed.</Alert>
      )}
    </>
  );
}

export function ReapplyDialog({ site, reason, onClose }: DialogProps<'reapply'>): ReactNode {
  return (
    <TaskDialog
      title={REAPPLY}
      width={520}
      laterWidth={940}
      action="Apply"
      run={() => request('imports.reapply', { siteId: site.id })}
      workingText="Finding the logs…"
      renderResult={(reapplied) => <ReappliedView {...reapplied} timeZone={site.settings.timeZone} />}
      onClose={onClose}
    >
      {reason && <Alert severity="info">{reason}</Alert>}
      <Typography>
        Reads the imported logs of <strong>{site.name}</strong> again, and replaces their data with what today’s
        exclusions and settings give.
      </Typography>
      <Typography color="textSecondary">
        Renamed and compressed logs are found in their folders. Where one is gone, its data stays. Cancelling changes
        nothing.
      </Typography>
    </TaskDialog>
  );
}
