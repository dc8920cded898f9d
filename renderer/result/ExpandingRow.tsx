import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, ButtonBase } from '@mui/material';
import { useState, type ReactNode } from 'react';

interface Props {
  label: string;
  summary: ReactNode;
  /** Without any, the row does not open. */
  details?: ReactNode;
}

const rowStyle = { display: 'flex', alignItems: 'center', width: '100%', minHeight: 30, px: 1, typography: 'body2' };

export function ExpandingRow({ label, summary, details }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div role="group" aria-label={label}>
      {details ? (
        <ButtonBase
          aria-expanded={isOpen}
          sx={{ ...rowStyle, textAlign: 'left', borderRadius: 1, '&:hover': { bgcolor: 'action.hover' } }}
          onClick={() => setOpen(!isOpen)}
        >
          <ChevronRight color="action" sx={{ fontSize: 18, mr: '6px', rotate: isOpen ? '90deg' : 'none' }} />
          {summary}
        </ButtonBase>
      ) : (
        <Box sx={{ ...rowStyle, pl: 4 }}>{summary}</Box>
      )}
      {isOpen && <Box sx={{ pl: 6.25, pr: 1, pb: 1 }}>{details}</Box>}
    </div>
  );
}
