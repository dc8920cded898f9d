import { z } from 'zod';
import type { Exclusion } from '../site.ts';
import { ofSite, returning } from './channel.ts';

/** What accepting a suggestion changes. */
export type SuggestedChange = { exclusion: Exclusion } | { siteDomain: string } | { clientAddressField: string };

export interface Suggestion {
  /** The detector and its subject, as in "static:.pdf". It stays the same from one import to the next. */
  id: string;
  title: string;
  evidence: string;
  /** How many of the examined requests it concerns. */
  requests: number;
  change: SuggestedChange;
}

export interface Suggestions {
  open: Suggestion[];
  dismissed: Suggestion[];
  /** The newest `examined` of the site's `total` requests were looked at. */
  examined: number;
  total: number;
}

const ofSuggestions = ofSite.extend({ ids: z.array(z.string()) });

export const suggestionChannels = {
  'suggestions.list': returning<Suggestions>()('query', ofSite),
  'suggestions.accept': returning<Suggestion[]>()('query', ofSuggestions),
  'suggestions.dismiss': returning<Suggestion[]>()('query', ofSuggestions.extend({ dismissed: z.boolean() })),
};
