import type { commerceChannels } from '../../../shared/contract/commerce.ts';
import type { Handlers } from '../handler.ts';

// Loaded on use, so that other commands start without the CSV parser.
export const commerceHandlers: Handlers<typeof commerceChannels> = {
  'commerce.preview': async ({ kind, ...request }, context) =>
    (await import('./previewCsv.ts')).previewCsv(kind, request, context),
  'commerce.importOrders': async (request, context) =>
    (await import('./importCsv.ts')).importCsv('orders', request, context),
  'commerce.importProfiles': async (request, context) =>
    (await import('./importCsv.ts')).importCsv('profiles', request, context),
};
