import type { Application, ExcludeCategory, Server } from '../../../shared/site.ts';
import { Classifier, OUTCOME, type Matchers } from '../classify/classifier.ts';
import { FIELD } from '../logs/hit.ts';
import type { HitReader } from '../logs/hitReader.ts';

export interface Count {
  hits: number;
  requests: number;
}

/** The part of a hit that each category looks at. */
export const SUBJECTS = {
  host: 'client',
  crawler: 'agent',
  fileType: 'path',
  fileExpression: 'path',
  query: 'query',
} as const satisfies Record<ExcludeCategory, string>;
export type Subject = (typeof SUBJECTS)[ExcludeCategory];

/** Classifies lines, and counts them by application and by each distinct client, agent, path and query. */
export class ValueCounts {
  lines = 0;
  readonly total: Count = { hits: 0, requests: 0 };
  /** A query's key is its decoded pairs, as JSON. */
  readonly bySubject: Record<Subject, Map<Application, Map<string, Count>>> = {
    client: new Map(),
    agent: new Map(),
    path: new Map(),
    query: new Map(),
  };
  private readonly matchers: Matchers;
  private readonly subjects: readonly Subject[];
  private readonly classifiers = new Map<string, Classifier>();

  constructor(matchers: Matchers, subjects: readonly Subject[] = ['client', 'agent', 'path', 'query']) {
    this.matchers = matchers;
    this.subjects = subjects;
  }

  add(reader: HitReader, server: Server | undefined, weight: number): void {
    const { hit } = reader;
    let { parser } = reader;
    let classifier = this.classifierFor(server, reader);
    while (reader.next()) {
      this.lines++;
      if (reader.problem !== null) continue;
      if (parser !== reader.parser) [parser, classifier] = [reader.parser, this.classifierFor(server, reader)];
      const outcome = classifier.classify(hit);
      if (outcome === OUTCOME.otherSite) continue;
      const requests = outcome === OUTCOME.request ? weight : 0;
      this.total.hits += weight;
      this.total.requests += requests;
      for (const subject of this.subjects) {
        const value = valueOf(subject, classifier, reader);
        if (value === '') continue;
        const byValue = this.bySubject[subject].getOrInsertComputed(classifier.application, newMap);
        const count = byValue.getOrInsertComputed(value, newCount);
        count.hits += weight;
        count.requests += requests;
      }
    }
  }

  private classifierFor(server: Server | undefined, { parser: { spelling } }: HitReader): Classifier {
    return this.classifiers.getOrInsertComputed(
      JSON.stringify([server, spelling]),
      () => new Classifier(this.matchers, server, spelling),
    );
  }
}

const newMap = (): Map<string, Count> => new Map();
const newCount = (): Count => ({ hits: 0, requests: 0 });

function valueOf(subject: Subject, classifier: Classifier, { hit }: HitReader): string {
  if (subject === 'client') return classifier.client(hit).text;
  if (subject === 'agent') return classifier.agents.withText(hit).text;
  if (hit.isEmptyRequest) return '';
  if (subject === 'path') return hit.has(FIELD.path) ? classifier.path(hit).text : '';
  const query = classifier.queries.of(hit, FIELD.query).text;
  return query && JSON.stringify(classifier.pairsOf(query));
}
