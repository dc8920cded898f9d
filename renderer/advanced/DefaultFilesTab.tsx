import type { ReactNode } from 'react';
import type { Application } from '../../shared/site.ts';
import type { Column } from '../ui/columns.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { Section } from '../ui/Section.tsx';
import type { EditorProps } from './draft.ts';
import { NameList } from './NameList.tsx';
import { parseFileNames } from './parseNames.ts';

function examplePath({ root }: Application): string {
  return `${root === '/' ? '/docs' : root}/page.htm`;
}

const COLUMNS: Column<Application>[] = [
  { title: 'Application', width: '1fr', value: ({ name }) => name },
  { title: 'A path such as', width: '1fr', value: examplePath },
  {
    title: 'Is stored as',
    width: '1fr',
    value: (application) => examplePath(application).replace(application.truncateTopDirectory ? /^\/[^/]*/ : '', ''),
  },
];

const keyOf = ({ id }: Application): string => String(id);

export function DefaultFilesTab({ site, onChange }: EditorProps): ReactNode {
  const overriding = site.servers.filter(({ indexFiles }) => indexFiles.length > 0).map(({ name }) => name);
  const exception = overriding.length > 0 ? ` These servers use their own list: ${overriding.join(', ')}.` : '';
  const truncate = (keys: Set<string>): unknown =>
    onChange({
      applications: site.applications.map((each) => ({ ...each, truncateTopDirectory: keys.has(keyOf(each)) })),
    });
  return (
    <>
      <Section title="Index files" help={`A directory and its index file count as one page.${exception}`}>
        <NameList
          label="Index file names"
          inputLabel="Index file name"
          names={site.settings.indexFiles}
          empty="None: /docs/ and /docs/index.html are two pages."
          height={70}
          parse={parseFileNames}
          onChange={(indexFiles) => onChange({ settings: { indexFiles } })}
        />
      </Section>
      <Section grow title="Truncate the top directory" help="Ticked applications store their pages without it.">
        <DataTable
          label="Applications to truncate"
          rows={site.applications}
          columns={COLUMNS}
          keyOf={keyOf}
          ticks={{
            mode: 'check',
            keys: new Set(site.applications.filter((each) => each.truncateTopDirectory).map(keyOf)),
            onChange: truncate,
          }}
          empty="No applications."
        />
      </Section>
    </>
  );
}
