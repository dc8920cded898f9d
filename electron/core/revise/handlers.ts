import type { deletionChannels } from '../../../shared/contract/deletion.ts';
import { measureCommerce } from '../commerce/deleteCommerce.ts';
import type { Handlers } from '../handler.ts';
import { deleteData } from './deleteData.ts';
import { reapplyRules } from './reapply.ts';
import { measure, select } from './selection.ts';

export const deletionHandlers: Handlers<typeof deletionChannels> = {
  'deletion.preview': (target, { workspace: { warehouse: db } }) =>
    db.transaction(() => ({ ...measure(db, select(db, target)), ...measureCommerce(db, target) }))(),
  'deletion.run': deleteData,
  'imports.reapply': ({ siteId }, context) => reapplyRules(siteId, context),
};
