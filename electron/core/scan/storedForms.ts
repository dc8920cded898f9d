import type { Server } from '../../../shared/site.ts';
import { Classifier, type Matchers } from '../classify/classifier.ts';
import type { Query, Value } from '../classify/value.ts';
import { pageOf } from '../classify/paths.ts';
import { FIELD, type Hit } from '../logs/hit.ts';
import type { Spelling } from '../logs/layout.ts';
import { secretRemover } from '../users/credentials.ts';
import { Identifier } from '../users/identifier.ts';
import type { TicketReader } from '../users/tickets.ts';
import { Referrers } from './referrers.ts';
import type { Texts } from './texts.ts';

/** The fields of one dialect's hits as they are stored: cleaned, and as indexes of texts. */
export class StoredForms {
  readonly classifier: Classifier;
  readonly identifier: Identifier;
  readonly referrers: Referrers;
  private readonly withoutSecrets: (query: string) => string;
  private readonly texts: Texts;
  private readonly indexFiles: string[];
  private readonly caselessPaths: boolean;
  private readonly queryWithPage: boolean;

  constructor(matchers: Matchers, server: Server | undefined, spelling: Spelling, texts: Texts, tickets: TicketReader) {
    const { site } = matchers;
    const { settings } = site;
    this.texts = texts;
    this.classifier = new Classifier(matchers, server, spelling);
    this.identifier = new Identifier(site, this.classifier, tickets);
    this.withoutSecrets = secretRemover(settings.ticketCookies, settings.maskedParameters);
    this.referrers = new Referrers(site, this.classifier, (text) => texts.add(this.cleanPath(text)));
    this.indexFiles = (server?.indexFiles.length ? server : settings).indexFiles.map((name) => name.toLowerCase());
    this.caselessPaths = spelling.caselessPaths ?? false;
    this.queryWithPage = settings.queryWithPage;
  }

  stored(value: Value): number {
    if (value.stored < 0) value.stored = this.texts.add(value.text);
    return value.stored;
  }

  /** It is not among the texts, since it goes straight into a pack. */
  query(query: Query): string {
    return (query.withoutSecrets ??= this.withoutSecrets(query.text));
  }

  /** Of the hit that was just classified as a request. */
  page(hit: Hit): number {
    const path = this.classifier.lastPath;
    const query = this.queryWithPage ? this.query(this.classifier.queries.of(hit, FIELD.query)) : '';
    if (query !== '') return this.texts.add(`${this.pageText(path.text)}?${query}`);
    if (path.storedPage < 0) path.storedPage = this.texts.add(this.pageText(path.text));
    return path.storedPage;
  }

  failingPath(hit: Hit): number {
    const path = this.classifier.path(hit);
    if (path.stored < 0) path.stored = this.texts.add(this.ownPath(path.text));
    return path.stored;
  }

  private pageText(path: string): string {
    return pageOf(this.ownPath(path), this.classifier.application, this.indexFiles);
  }

  private ownPath(path: string): string {
    return this.cleanPath(this.caselessPaths ? path.toLowerCase() : path);
  }

  /** A broken link can carry its query in its path. */
  private cleanPath(path: string): string {
    return path.includes('=') ? this.withoutSecrets(path) : path;
  }
}
