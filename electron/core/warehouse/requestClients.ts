import type { Db } from '../database.ts';
import { statement } from './statements.ts';

/** The client of each request, which only its row holds. It is empty where it was not logged. */
export function clientsOf(db: Db, requestIds: Uint32Array): string[] {
  const select = 'SELECT json_group_array(Client) FROM json_each(?) list CROSS JOIN Request ON Request.ID = list.value';
  const clients = JSON.parse(statement<string>(db, select).pluck().get(`[${requestIds}]`) as string) as (string | 0)[];
  return clients.map((client) => client || '');
}
