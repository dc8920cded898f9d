import { Box, MenuItem, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { DATE_ORDERS, DECIMAL_MARKS, FIELDS, FIELDS_OF, type Question } from '../../shared/commerce.ts';
import type { CsvFormState } from './useCsvForm.ts';

type Options = [value: string, label: string][];

const CODE_PAGES = Object.entries({
  'utf-8': 'UTF-8',
  'windows-1252': 'Western (1252)',
  'windows-1250': 'Central European (1250)',
  'windows-1251': 'Cyrillic (1251)',
  'windows-1253': 'Greek (1253)',
  'windows-1254': 'Turkish (1254)',
  'windows-1255': 'Hebrew (1255)',
  'windows-1256': 'Arabic (1256)',
  'windows-1257': 'Baltic (1257)',
  'windows-1258': 'Vietnamese (1258)',
  'windows-874': 'Thai (874)',
  shift_jis: 'Japanese (932)',
  gbk: 'Simplified Chinese (936)',
  'euc-kr': 'Korean (949)',
  big5: 'Traditional Chinese (950)',
  macintosh: 'Macintosh',
  'utf-16le': 'UTF-16 (1200)',
});
const CURRENCIES: Options = Intl.supportedValuesOf('currency').map((code) => [code, code]);

interface PickProps {
  label: string;
  /** Undefined while nothing is chosen, which shows as `unset`. */
  value: string | undefined;
  unset: string;
  options: Options;
  isAsked: boolean;
  disabled: boolean;
  onChange: (value: string | undefined) => void;
}

/** The items are numbered, because a heading can be any text. */
function Pick({ label, value, unset, options, isAsked, disabled, onChange }: PickProps): ReactNode {
  const isListed = value === undefined || options.some(([option]) => option === value);
  const items = [[undefined, isAsked ? 'Choose…' : unset], ...options, ...(isListed ? [] : [[value, value]])];
  return (
    <TextField
      select
      label={label}
      error={isAsked}
      disabled={disabled}
      value={items.findIndex(([option]) => option === value)}
      onChange={(event) => onChange(items[Number(event.target.value)][0])}
    >
      {items.map(([, text], at) => (
        <MenuItem key={at} value={at} dense>
          {text}
        </MenuItem>
      ))}
    </TextField>
  );
}

export function CsvChoiceFields({ form }: { form: CsvFormState }): ReactNode {
  const { kind, path, choices, preview, choose } = form;
  const { headings = [], columns = {}, questions = [] } = preview.value ?? {};
  const isAsked = (about: Question['about']): boolean => questions.some((question) => question.about === about);
  const setting = (
    key: Exclude<keyof typeof choices, 'columns'>,
    label: string,
    unset: string,
    options: Options,
  ): ReactNode => (
    <Pick
      {...{ label, unset, options }}
      value={choices[key]}
      isAsked={key !== 'currency' && isAsked(key)}
      disabled={!path}
      onChange={(value) => choose({ [key]: value })}
    />
  );
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: `repeat(${kind === 'orders' ? 5 : 3}, minmax(0, 1fr))`,
        gap: '14px 8px',
      }}
    >
      {FIELDS_OF[kind].map(([field, need]) => {
        const options: Options = headings.map((heading) => [heading, heading]);
        const { [field]: chosen, ...others } = choices.columns ?? {};
        return (
          <Pick
            key={field}
            label={`${FIELDS[field].label} column`}
            value={
              chosen ?? columns[field] ?? (preview.value && need === 'optional' && !isAsked(field) ? '' : undefined)
            }
            unset="Match by name"
            options={need === 'required' ? options : [['', 'None'], ...options]}
            isAsked={isAsked(field)}
            disabled={!preview.value}
            onChange={(heading) =>
              choose({ columns: heading === undefined ? others : { ...others, [field]: heading } })
            }
          />
        );
      })}
      {kind === 'orders' && (
        <>
          {setting('currency', 'Currency, if none is named', 'Leave empty', CURRENCIES)}
          {setting('dateOrder', 'Date order', 'From the file', Object.entries(DATE_ORDERS))}
          {setting('decimalMark', 'Decimal mark', 'From the file', Object.entries(DECIMAL_MARKS))}
        </>
      )}
      {setting('codePage', 'Code page', 'Unicode', CODE_PAGES)}
    </Box>
  );
}
