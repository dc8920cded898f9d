import type { importChannels } from '../../../shared/contract/imports.ts';
import type { Handlers } from '../handler.ts';
import { prepareAfterTask } from '../preparation/prepare.ts';
import { listImports } from './history.ts';
import { inspectLogs } from './inspect.ts';
import { siteRuleTotals } from './ruleTotals.ts';
import { runImport } from './runImport.ts';

export const importHandlers: Handlers<typeof importChannels> = {
  'imports.inspect': inspectLogs,
  'imports.run': (request, context) => runImport(request, context, { followUp: prepareAfterTask }),
  'imports.list': ({ siteId }, { workspace }) => listImports(workspace, siteId),
  'imports.ruleTotals': ({ siteId }, { workspace: { warehouse } }) =>
    warehouse.transaction(siteRuleTotals)(warehouse, siteId),
};
