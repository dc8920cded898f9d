import { z } from 'zod';
import {
  csvPathSchema,
  orderChoicesSchema,
  profileChoicesSchema,
  type CsvPreview,
  type CsvResult,
} from '../commerce.ts';
import { ofSite, returning } from './channel.ts';

const ofCsv = ofSite.extend({ path: csvPathSchema });
const ofOrders = ofCsv.extend(orderChoicesSchema.shape);
export type CsvRequest = z.infer<typeof ofOrders>;

/** An import that is cancelled, fails or has a question changes nothing, and is an error. */
export const commerceChannels = {
  'commerce.preview': returning<CsvPreview>()('query', ofOrders.extend({ kind: z.enum(['orders', 'profiles']) })),
  'commerce.importOrders': returning<CsvResult>()('task', ofOrders),
  'commerce.importProfiles': returning<CsvResult>()('task', ofCsv.extend(profileChoicesSchema.shape)),
};
