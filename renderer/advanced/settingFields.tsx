import type { TextFieldProps } from '@mui/material';
import type { ReactNode } from 'react';
import { settingsSchema, type Settings } from '../../shared/settings.ts';
import { Choice } from '../ui/Choice.tsx';
import { ParsedField, type Parsed } from '../ui/ParsedField.tsx';
import { parseWith, wholeNumber } from '../ui/parsers.ts';
import { Tick } from '../ui/Tick.tsx';
import type { EditorProps } from './draft.ts';

type KeyOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];

/** A control for the setting `name` of a tab's draft. */
interface Props<Key> extends Pick<TextFieldProps, 'helperText' | 'sx'> {
  tab: EditorProps;
  name: Key;
  label: string;
}

export function TickSetting({ tab, name, label }: Props<KeyOf<boolean>>): ReactNode {
  return (
    <Tick
      label={label}
      checked={tab.site.settings[name]}
      onChange={(on) => tab.onChange({ settings: { [name]: on } })}
    />
  );
}

export function ChoiceSetting<Key extends KeyOf<string>>(
  props: Props<Key> & { labels: Record<Settings[Key], string> },
): ReactNode {
  const { tab, name, labels, ...field } = props;
  return (
    <Choice<string>
      {...field}
      value={tab.site.settings[name]}
      options={Object.entries<string>(labels)}
      onChange={(value) => tab.onChange({ settings: { [name]: value } })}
    />
  );
}

export function TextSetting<Key extends keyof Settings>(
  props: Props<Key> & { parse: (text: string) => Parsed<Settings[Key]> },
): ReactNode {
  const { tab, name, ...field } = props;
  return (
    <ParsedField
      {...field}
      text={[tab.site.settings[name]].flat().join(', ')}
      commitOn={tab.commitOn}
      onCommit={(value) => tab.onChange({ settings: { [name]: value } })}
    />
  );
}

export function NumberSetting(props: Props<KeyOf<number>>): ReactNode {
  const schema = settingsSchema.shape[props.name];
  const problem = `Type a whole number from ${schema.minValue} to ${schema.maxValue}.`;
  return <TextSetting {...props} parse={(text) => parseWith(schema, wholeNumber(text), problem)} />;
}
