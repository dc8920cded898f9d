import type { sqlChannels } from '../../../shared/contract/sql.ts';
import type { Handlers } from '../handler.ts';
import { describeSchema } from './describeSchema.ts';
import { withQuery } from './readOnlyQuery.ts';
import { readPage } from './readPage.ts';

export const sqlHandlers: Handlers<typeof sqlChannels> = {
  'sql.schema': (_input, { workspace }) => describeSchema(workspace.warehouse),
  'sql.run': ({ query, page = 0 }, { workspace }) => readPage(workspace.warehouse.name, query, page),
  'sql.export': async ({ query, format, file }, { workspace }) => {
    const { saveTable } = await import('../exports/table.ts');
    return withQuery(workspace.warehouse.name, query, (columns, rows) => saveTable({ columns, rows }, format, file));
  },
};
