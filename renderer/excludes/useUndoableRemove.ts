import { useState } from 'react';
import { checkExclusionName } from '../../shared/exclusionNames.ts';
import type { Exclusion, SiteConfig } from '../../shared/site.ts';
import { showError } from '../app/store.ts';

type Removal = { position: number; exclusion: Exclusion }[];

interface Remover {
  remove: (exclusions: Exclusion[]) => void;
  /** What `undo` would bring back. */
  lastRemoved: Exclusion[];
  undo: () => void;
}

/** Undo puts rules back where they stood, since the first that matches takes a hit, and keeps the edits made since. */
export function useUndoableRemove(site: SiteConfig, onChange: (all: Exclusion[]) => Promise<unknown>): Remover {
  const [removals, setRemovals] = useState<Removal[]>([]);
  const isMissing = ({ exclusion: { category, name } }: Removal[number]): boolean =>
    'name' in checkExclusionName(category, name, site.exclusions);
  const at = removals.findLastIndex((removal) => removal.some(isMissing));
  const last = removals[at]?.filter(isMissing) ?? [];

  function remove(gone: Exclusion[]): void {
    const removal = site.exclusions.flatMap((exclusion, position) =>
      gone.includes(exclusion) ? { position, exclusion } : [],
    );
    const kept = site.exclusions.filter((exclusion) => !gone.includes(exclusion));
    onChange(kept).then(() => setRemovals((earlier) => [...earlier, removal]), showError);
  }

  function undo(): void {
    if (last.length === 0) return;
    const all = last.reduce((list, { position, exclusion }) => list.toSpliced(position, 0, exclusion), site.exclusions);
    onChange(all).then(() => setRemovals(removals.slice(0, at)), showError);
  }

  return { remove, undo, lastRemoved: last.map(({ exclusion }) => exclusion) };
}
