import { DEFAULT_SQL_ROWS, type sqlChannels } from '../../../shared/contract/sql.ts';
import type { Handlers } from '../handler.ts';
import { withQuery } from './readOnlyQuery.ts';

export const sqlHandlers: Handlers<typeof sqlChannels> = {
  'sql.run': ({ query, limit = DEFAULT_SQL_ROWS }, { workspace }) =>
    withQuery(workspace.warehouse.name, query, (columns, allRows) => {
      const rows = allRows.take(limit + 1).toArray();
      return { columns, rows: rows.slice(0, limit), truncated: rows.length > limit };
    }),
};
