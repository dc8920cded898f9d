import type { reportChannels, ReportFilter } from '../../../shared/contract/reports.ts';
import type { Handlers } from '../handler.ts';
import type { Workspace } from '../workspace.ts';
import { listRequests } from './drillDown.ts';
import { scopeOf, type ReportScope } from './reportScope.ts';

/** One transaction, so that an import which commits meanwhile cannot show in part. */
function read<Result>(workspace: Workspace, filter: ReportFilter, answer: (scope: ReportScope) => Result): Result {
  return workspace.warehouse.transaction(answer)(scopeOf(workspace, filter));
}

/** The reports, and the agent parser with them, load on first use, so that other commands start sooner. */
export const reportHandlers: Handlers<typeof reportChannels> = {
  'reports.span': async (filter, { workspace }) => read(workspace, filter, (await import('./overview.ts')).spanOf),
  'reports.overview': async (filter, { workspace }) =>
    read(workspace, filter, (await import('./overview.ts')).overviewOf),
  async 'reports.run'(request, { workspace }) {
    const { runReport } = await import('./runReport.ts');
    return read(workspace, request, (scope) => runReport(scope, request));
  },
  async 'reports.visits'(request, { workspace }) {
    const { visitsBehind } = await import('./runReport.ts');
    return read(workspace, request, (scope) => visitsBehind(scope, request, request.drillKey));
  },
  'reports.requests': ({ siteId, visitNum }, { workspace }) =>
    read(workspace, { siteId }, ({ db }) => listRequests(db, siteId, visitNum)),
};
