import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { DialogProps } from '../app/dialogs.ts';
import { useRequest } from '../app/useRequest.ts';
import { IMPORT_FRAME } from '../import/ImportDialog.tsx';
import { ResultView } from '../result/ResultView.tsx';
import { DialogFrame } from '../ui/DialogFrame.tsx';

export function ImportResultDialog({ result, onClose }: DialogProps<'importResult'>): ReactNode {
  const site = useRequest('sites.get', { siteId: result.siteIds[0] });
  return (
    <DialogFrame
      {...IMPORT_FRAME}
      title={`Import ${result.importId}`}
      buttons={
        <Button type="submit" variant="contained" autoFocus>
          Close
        </Button>
      }
      onSubmit={onClose}
      onClose={onClose}
    >
      {!site.loading && <ResultView result={result} timeZone={site.value?.settings.timeZone ?? 'UTC'} />}
    </DialogFrame>
  );
}
