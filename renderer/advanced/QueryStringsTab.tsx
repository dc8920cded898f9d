import type { ReactNode } from 'react';
import type { QueryParameter } from '../../shared/site.ts';
import { openDialog } from '../app/dialogs.ts';
import { scopeText } from '../excludes/scopeText.ts';
import { Choice } from '../ui/Choice.tsx';
import type { Column } from '../ui/columns.ts';
import { EditableList } from '../ui/EditableList.tsx';
import { Section } from '../ui/Section.tsx';
import type { EditorProps } from './draft.ts';
import { NameList } from './NameList.tsx';
import { parseNames } from './parseNames.ts';

export function QueryStringsTab({ site, onChange }: EditorProps): ReactNode {
  const onSave = (queryParameters: QueryParameter[]): unknown => onChange({ queryParameters });
  const columns: Column<QueryParameter>[] = [
    { title: 'Name', width: '1fr', value: ({ name }) => name },
    { title: 'Values', width: '140px', value: ({ multiValued }) => (multiValued ? 'Multiple' : 'Single') },
    { title: 'Applications', width: '1fr', value: (parameter) => scopeText(parameter, site) },
  ];
  return (
    <>
      <Choice
        label="Keep the query"
        value={site.settings.queryWithPage ? 'with' : 'apart'}
        options={[
          ['apart', 'Apart from the page: /item?id=1 and /item?id=2 are one page'],
          ['with', 'With the page: /item?id=1 and /item?id=2 are two pages'],
        ]}
        onChange={(choice) => onChange({ settings: { queryWithPage: choice === 'with' } })}
      />
      <EditableList
        title="Named parameters"
        help="Their values are stored one by one, to be counted."
        rows={site.queryParameters}
        columns={columns}
        empty="None yet. Add one such as q or utm_source."
        onEdit={(editing) => openDialog({ type: 'queryParameter', site, editing, onSave })}
        onRemove={(doomed) => onSave(site.queryParameters.filter((parameter) => !doomed.includes(parameter)))}
      />
      <Section title="Masked parameters" help="Their values are never stored.">
        <NameList
          label="Masked parameter names"
          inputLabel="Parameter to mask"
          names={site.settings.maskedParameters}
          empty="None: passwords in queries are stored as they were logged."
          height={70}
          parse={parseNames}
          onChange={(maskedParameters) => onChange({ settings: { maskedParameters } })}
        />
      </Section>
    </>
  );
}
