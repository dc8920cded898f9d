import { z } from 'zod';
import type { IdentifiedBy, Outcome } from '../outcomes.ts';
import { exclusionSchema, sitePatchSchema, type ExcludeCategory } from '../site.ts';
import { ofSite, returning } from './channel.ts';

const previewSchema = ofSite.extend({
  /** With an empty name, the logs are only made ready for the keystrokes to come. */
  exclusion: exclusionSchema,
  /** Unsaved edits. Leave the exclusion that is being edited out of them. */
  draft: sitePatchSchema.pick({ settings: true, exclusions: true }).optional(),
  /** Files and folders; with none, the logs of the last import that are still there, else the servers' folders. */
  paths: z.array(z.string().min(1)).optional(),
  /** Reads every line, however long that takes. The next preview ends it with an error. */
  full: z.boolean().optional(),
});
export type PreviewRequest = z.infer<typeof previewSchema>;

export interface ExclusionPreview {
  /** The logs that it is about; with none, the counts mean nothing. */
  files: number;
  /** The counts are scaled up from `linesRead` lines. */
  isEstimate: boolean;
  linesRead: number;
  /** All hits and requests in the logs, without the exclusion. */
  hits: number;
  requests: number;
  /** The hits that it matches, and those of them that are requests without it. */
  matches: number;
  requestsLost: number;
  /** The paths, hosts, agents or query pairs that it matches most. */
  top: { value: string; hits: number }[];
  whyNoMatch: string | null;
}

const explainSchema = ofSite.extend({
  hit: z.union([
    /** One line of a log, after its #Fields line if it is in none of the site's imported layouts. */
    z.strictObject({ line: z.string().max(1 << 20) }),
    z.strictObject({
      url: z.string().max(1 << 16),
      address: z.string().max(1024).optional(),
      agent: z
        .string()
        .max(1 << 16)
        .optional(),
      method: z.string().max(64).optional(),
      status: z.int().min(100).max(999).optional(),
    }),
  ]),
});
export type ExplainRequest = z.infer<typeof explainSchema>;

export interface Explanation {
  outcome: Outcome;
  /** Why, in a sentence. */
  reason: string;
  application: string | null;
  /** The exclusion that decided or, if `isDefaultCrawler`, the entry of Crawler.ini. */
  rule: { category: ExcludeCategory; name: string; isDefaultCrawler: boolean } | null;
  /** As it would be stored, secrets left out. Null for a malformed line. */
  hit: {
    time: number | null;
    client: string;
    method: string;
    path: string;
    query: string;
    status: number | null;
    agent: string;
  } | null;
  /** The page that a request is stored under. */
  page: string | null;
  /** Who it is, or would be if it were a request. */
  user: { identifiedBy: IdentifiedBy; userKey: number; registeredId: string | null } | null;
}

const reviewSchema = ofSite.extend({ exclusions: z.array(exclusionSchema) });
export type ReviewRequest = z.infer<typeof reviewSchema>;

/** An exclusion that matches every hit that another does, in all of its applications. */
export interface Cover {
  category: ExcludeCategory;
  name: string;
  /** The rare hits that it leaves, in words; null when there are none. */
  except: string | null;
}

export interface RuleReview {
  category: ExcludeCategory;
  name: string;
  coveredBy: Cover | null;
  /** Whether any stored data was imported with it, in at least today's scope. Null when the site has no data. */
  wasInForce: boolean | null;
}

export const previewChannels = {
  'excludes.review': returning<RuleReview[]>()('desk', reviewSchema),
  'excludes.preview': returning<ExclusionPreview>()('query', previewSchema),
  'excludes.explain': returning<Explanation>()('desk', explainSchema),
};
