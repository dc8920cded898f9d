import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { ExclusionPreview, PreviewRequest } from '../../shared/contract/preview.ts';
import { messageOf } from '../../shared/errors.ts';
import { request } from '../api.ts';

/** The logs that are ticked in the import dialog, while it is open. */
export const useChosenLogs = create<{ paths: string[] }>(() => ({ paths: [] }));

export interface Preview {
  /** The last answer, and the name that it is about. It stays while the next is on its way. */
  value?: ExclusionPreview;
  name?: string;
  error?: string;
  loading: boolean;
  isCounting: boolean;
  setCounting: (isCounting: boolean) => void;
}

export function usePreview(input: PreviewRequest): Preview {
  const inputText = JSON.stringify(input);
  const [exactFor, setExactFor] = useState<string | null>(null);
  if (exactFor !== null && exactFor !== inputText) setExactFor(null);
  const full = exactFor === inputText;
  const question = `${full} ${inputText}`;
  const [answer, setAnswer] = useState<Pick<Preview, 'value' | 'name' | 'error'> & { question: string }>();

  useEffect(() => {
    const asked: PreviewRequest = JSON.parse(inputText);
    let current = true;
    request('excludes.preview', { ...asked, full }).then(
      (value) => current && setAnswer({ question, value, name: asked.exclusion.name }),
      (error) => current && setAnswer({ question, error: messageOf(error) }),
    );
    return () => {
      current = false;
      // Any preview ends an exact count, which would otherwise outlast the dialog.
      if (full) request('excludes.preview', asked).catch(() => {});
    };
  }, [inputText, full, question]);

  const loading = answer?.question !== question;
  return { ...answer, loading, isCounting: full && loading, setCounting: (on) => setExactFor(on ? inputText : null) };
}
