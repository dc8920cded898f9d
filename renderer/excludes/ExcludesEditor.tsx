import type { ReactNode } from 'react';
import type { Settings } from '../../shared/settings.ts';
import type { EditorProps } from '../advanced/draft.ts';
import { showError } from '../app/store.ts';
import { Tick } from '../ui/Tick.tsx';
import { ExclusionList } from './ExclusionList.tsx';
import { PageFilterFields } from './PageFilterFields.tsx';

/** The content of both the Excludes tab and the Excludes page. */
export function ExcludesEditor({ site, commitOn, onChange }: EditorProps): ReactNode {
  const set = (settings: Partial<Settings>): void => void onChange({ settings }).catch(showError);
  return (
    <>
      <ExclusionList key={site.id} site={site} onChange={(exclusions) => onChange({ exclusions })} />
      <Tick
        label="Include default crawler list for the exclude criteria"
        checked={site.settings.excludeCrawlers}
        onChange={(excludeCrawlers) => set({ excludeCrawlers })}
      />
      <PageFilterFields settings={site.settings} commitOn={commitOn} onChange={set} />
    </>
  );
}
