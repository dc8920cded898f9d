import BlockIcon from '@mui/icons-material/Block';
import { IconButton, ListItemText, Menu, MenuItem } from '@mui/material';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { rulesForValue, type OfferedRule, type ShownValues } from '../../shared/rulesForValue.ts';
import { openDialog } from '../app/dialogs.ts';
import { saveSite, showSuccess, useApp } from '../app/store.ts';

function addToShownSite({ category, name }: OfferedRule): void {
  const site = useApp.getState().site!;
  openDialog({
    type: 'exclusion',
    site,
    category,
    name,
    async onSave(exclusions) {
      await saveSite(site.id, { exclusions });
      showSuccess(`${exclusions.at(-1)!.name} is excluded from later imports.`);
    },
  });
}

const keepFromRow = (event: SyntheticEvent): void => event.stopPropagation();

interface Props extends ShownValues {
  /** In place of opening the Excludes dialog for the shown site. */
  onChoose?: (rule: OfferedRule) => void;
}

/** A row's "Exclude this" button, 24 pixels square. It shows nothing where no rule fits, as for the path "/". */
export function ExcludeThis({ onChoose = addToShownSite, ...values }: Props): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const rules = rulesForValue(values);
  if (rules.length === 0) return null;

  function choose(rule: OfferedRule): void {
    setAnchor(null);
    onChoose(rule);
  }

  return (
    <span role="presentation" onClick={keepFromRow} onDoubleClick={keepFromRow}>
      <IconButton
        title="Exclude this"
        aria-label={`Exclude ${values.path || values.host || values.agent}`}
        aria-haspopup={rules.length > 1 ? 'menu' : 'dialog'}
        sx={{ p: 0.5, '&.Mui-focusVisible': { outlineOffset: -2 } }}
        onClick={(event) => (rules.length > 1 ? setAnchor(event.currentTarget) : choose(rules[0]))}
      >
        <BlockIcon sx={{ fontSize: 16 }} />
      </IconButton>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {rules.map((rule) => (
            <MenuItem key={rule.label} sx={{ maxWidth: 420 }} onClick={() => choose(rule)}>
              <ListItemText primary={rule.label} secondary={rule.name} slotProps={{ secondary: { noWrap: true } }} />
            </MenuItem>
          ))}
        </Menu>
      )}
    </span>
  );
}
