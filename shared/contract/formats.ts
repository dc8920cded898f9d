import { z } from 'zod';
import { settingsSchema } from '../settings.ts';
import { ofSite, returning } from './channel.ts';

export const MAX_PASTED_CHARACTERS = 1 << 20;

const previewRequestSchema = ofSite.extend({
  /** Unsaved settings, such as the format, to use in place of the site's. */
  settings: settingsSchema.partial(),
  /** With none, the format is only checked. */
  sample: z
    .union([
      z.strictObject({ path: z.string().min(1) }),
      z.strictObject({ text: z.string().max(MAX_PASTED_CHARACTERS) }),
    ])
    .nullable(),
});
export type PreviewRequest = z.infer<typeof previewRequestSchema>;

/** Text that the log lacks is empty, and a number is null. Cookies are left out and secrets masked. */
export interface PreviewHit {
  /** Seconds since 1970, UTC. */
  time: number;
  client: string;
  user: string;
  method: string;
  path: string;
  query: string;
  status: number | null;
  bytes: number | null;
  referrer: string;
  agent: string;
}

/** `number` counts data lines: directives and blank lines have none. */
export type PreviewLine = { number: number } & ({ hit: PreviewHit } | { problem: string });

export interface FormatPreview {
  /** Why the format cannot be saved. */
  formatProblem: string | null;
  /** The format that an import would read the sample in; null if it would refuse it. */
  readAs: string | null;
  /** Why the sample gives no hits. */
  sampleProblem: string | null;
  lines: PreviewLine[];
}

export const formatChannels = {
  'formats.preview': returning<FormatPreview>()('query', previewRequestSchema),
};
