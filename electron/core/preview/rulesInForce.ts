import { hash } from 'node:crypto';
import type { Exclusion } from '../../../shared/site.ts';
import type { Db } from '../database.ts';
import { statement } from '../warehouse/statements.ts';

/** Gives a function that records that a source's lines were classified with these exclusions. */
export function ruleRecorder(db: Db, exclusions: readonly Exclusion[]): (sourceId: number) => void {
  const rules = JSON.stringify(exclusions, ['category', 'name', 'applicationIds']);
  const digest = hash('sha256', rules, 'base64');
  let lastSourceId = 0;
  return (sourceId) => {
    if (sourceId === lastSourceId) return;
    lastSourceId = sourceId;
    statement(db, 'INSERT OR IGNORE INTO RuleSet VALUES (?, ?)').run(digest, rules);
    statement(db, 'INSERT OR REPLACE INTO SourceRules VALUES (?, ?)').run(sourceId, digest);
  };
}

/** Every exclusion that some of the site's stored data was classified with; null when it has no data. */
export function rulesInForce(db: Db, siteId: number): Exclusion[] | null {
  const select = `SELECT Rules FROM RuleSet WHERE Digest IN
    (SELECT Digest FROM SourceRules JOIN Source USING (SourceID) JOIN Piece USING (PieceID) WHERE SiteID = ?)`;
  const sets = statement<string>(db, select).pluck().all(siteId);
  return sets.length > 0 ? sets.flatMap((rules): Exclusion[] => JSON.parse(rules)) : null;
}
