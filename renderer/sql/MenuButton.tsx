import ArrowDropDown from '@mui/icons-material/ArrowDropDown';
import { Button, Menu, MenuItem } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';

interface Props {
  label: string;
  disabled?: boolean;
  items: [label: string, action: () => void][];
}

export function MenuButton({ label, disabled, items }: Props): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <Button
        variant="outlined"
        aria-haspopup="menu"
        disabled={disabled}
        endIcon={<ArrowDropDown />}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {label}
      </Button>
      <Menu open={anchor !== null} anchorEl={anchor} transitionDuration={0} onClose={() => setAnchor(null)}>
        {items.map(([name, action]) => (
          <MenuItem
            key={name}
            onClick={() => {
              // First, so that the action can move the focus.
              flushSync(() => setAnchor(null));
              action();
            }}
          >
            {name}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
