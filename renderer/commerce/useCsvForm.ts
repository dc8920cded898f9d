import { useState } from 'react';
import type { CsvChoices, CsvKind, CsvPreview } from '../../shared/commerce.ts';
import { request } from '../api.ts';
import { showError } from '../app/store.ts';
import { useRequest, type Answer } from '../app/useRequest.ts';

export interface CsvFormState {
  kind: CsvKind;
  path: string;
  choices: CsvChoices;
  preview: Answer<CsvPreview>;
  /** The preview is current, and has no question left. */
  isReady: boolean;
  choose: (changes: CsvChoices) => void;
  browse: () => void;
}

export function useCsvForm(
  kind: CsvKind,
  siteId: number | undefined,
  start?: CsvChoices & { path: string },
): CsvFormState {
  const [{ path, ...choices }, setForm] = useState(start ?? { path: '' });
  const preview = useRequest('commerce.preview', path && siteId ? { kind, siteId, path, ...choices } : null);
  return {
    kind,
    path,
    choices,
    preview,
    isReady: !preview.loading && preview.value?.questions.length === 0,
    choose: (changes) => setForm((form) => ({ ...form, ...changes })),
    // What was answered about one file says nothing about another.
    browse: () =>
      void request('app.chooseFile', { purpose: 'importCsv' }).then(
        (file) => file && file !== path && setForm({ path: file }),
        showError,
      ),
  };
}
