import { Button, Chip, Paper, Stack, TextField, Typography } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { sameName } from '../../shared/topology.ts';
import type { Parsed } from '../ui/ParsedField.tsx';
import { useProblemReport } from '../ui/problems.ts';

interface Props {
  label: string;
  inputLabel: string;
  names: string[];
  empty: string;
  height: number;
  parse: (text: string) => Parsed<string[]>;
  onChange: (names: string[]) => void;
}

/** A list with Add and Remove. What is typed is part of `names` at once, so OK without Add loses nothing. */
export function NameList({ label, inputLabel, names, empty, height, parse, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState({ text: '', names: [] as string[], problem: '' });
  const [selected, setSelected] = useState(new Set<string>());
  const input = useRef<HTMLInputElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  const listed = names.filter((name) => !typed.names.includes(name));
  useProblemReport(typed.problem);

  function type(text: string): void {
    const parsed = parse(text);
    const all = [...listed, ...('value' in parsed ? parsed.value : [])];
    const fresh = all.filter(
      (name, index) => index >= listed.length && all.findIndex((other) => sameName(other, name)) === index,
    );
    setTyped({ text, names: fresh, problem: 'problem' in parsed ? parsed.problem : '' });
    onChange([...listed, ...fresh]);
  }

  function add(): void {
    if (typed.problem === '') setTyped({ text: '', names: [], problem: '' });
  }

  function remove(doomed: ReadonlySet<string>): void {
    onChange(names.filter((name) => !doomed.has(name)));
    setSelected(new Set());
    input.current?.focus();
  }

  const isRepeat = typed.text.trim() !== '' && typed.names.length === 0;
  return (
    <Stack role="group" aria-label={label} spacing={1}>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'start', button: { mt: 0.5 } }}>
        <TextField
          label={inputLabel}
          value={typed.text}
          error={typed.problem !== ''}
          helperText={typed.problem || (isRepeat && 'It is already listed.')}
          inputRef={input}
          sx={{ flex: 1 }}
          onChange={(event) => type(event.target.value)}
          onBlur={(event) => event.relatedTarget !== addButton.current && add()}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || typed.text === '') return;
            event.preventDefault();
            add();
          }}
        />
        <Button
          ref={addButton}
          variant="outlined"
          disabled={typed.names.length === 0}
          onClick={() => {
            add();
            input.current?.focus();
          }}
        >
          Add
        </Button>
        <Button variant="outlined" disabled={selected.size === 0} onClick={() => remove(selected)}>
          Remove
        </Button>
      </Stack>
      <Paper
        variant="outlined"
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignContent: 'start',
          gap: 0.75,
          p: 0.875,
          overflow: 'auto',
          // The hint can wrap, and is never scrolled.
          [listed.length > 0 ? 'height' : 'minHeight']: height,
        }}
      >
        {listed.map((name) => (
          <Chip
            key={name}
            label={name}
            aria-pressed={selected.has(name)}
            color={selected.has(name) ? 'primary' : 'default'}
            variant={selected.has(name) ? 'filled' : 'outlined'}
            onClick={() => setSelected(selected.symmetricDifference(new Set([name])))}
            onKeyDown={(event) => event.key === 'Delete' && remove(new Set([...selected, name]))}
          />
        ))}
        {listed.length === 0 && <Typography color="textSecondary">{empty}</Typography>}
      </Paper>
    </Stack>
  );
}
