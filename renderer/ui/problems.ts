import { createContext, use, useEffect, useState } from 'react';

/** Counts the invalid fields within it: each adds 1 while it is invalid, and takes it back afterwards. */
export const ProblemCounter = createContext<(change: number) => void>(() => {});

export function useProblemReport(problem: string): void {
  const count = use(ProblemCounter);
  const isInvalid = problem !== '';
  useEffect(() => {
    if (!isInvalid) return;
    count(1);
    return () => count(-1);
  }, [count, isInvalid]);
}

/** For each part of a form: the value for its ProblemCounter, and whether it holds an invalid field. */
export function useProblemCounts(parts: number): { counters: ((change: number) => void)[]; invalid: boolean[] } {
  const [counts, setCounts] = useState(() => Array.from({ length: parts }, () => 0));
  const [counters] = useState(() =>
    counts.map((_, part) => (change: number) => setCounts((old) => old.with(part, old[part] + change))),
  );
  return { counters, invalid: counts.map((count) => count > 0) };
}
