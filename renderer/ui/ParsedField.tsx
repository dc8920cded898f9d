import { TextField, type TextFieldProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useProblemReport } from './problems.ts';

export type Parsed<Value> = { value: Value } | { problem: string };

interface Props<Value> extends Pick<TextFieldProps, 'label' | 'helperText' | 'sx'> {
  /** The current value, as text. */
  text: string;
  parse: (text: string) => Parsed<Value>;
  /** "change" suits a draft; "blur", which includes Enter, suits what is saved at once. */
  commitOn: 'change' | 'blur';
  onCommit: (value: Value) => void;
}

/** A text field that passes on valid values only. While its text is not one, its form cannot be submitted. */
export function ParsedField<Value>({ text, parse, commitOn, onCommit, helperText, ...field }: Props<Value>): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const parsed = parse(typed ?? text);
  const problem = 'problem' in parsed ? parsed.problem : '';
  useProblemReport(problem);

  function change(newText: string): void {
    setTyped(newText);
    const result = parse(newText);
    if (commitOn === 'change' && 'value' in result) onCommit(result.value);
  }

  function finish(): void {
    if (typed === null || 'problem' in parsed) return;
    if (commitOn === 'blur') onCommit(parsed.value);
    setTyped(null);
  }

  return (
    <TextField
      {...field}
      value={typed ?? text}
      error={problem !== ''}
      helperText={problem || helperText}
      inputRef={(input: HTMLInputElement | null) => input?.setCustomValidity(problem)}
      onChange={(event) => change(event.target.value)}
      onBlur={finish}
      onKeyDown={(event) => event.key === 'Enter' && finish()}
    />
  );
}
