import type { exportChannels } from '../../../shared/contract/exports.ts';
import type { Handlers } from '../handler.ts';
import { reportHandlers } from '../reports/handlers.ts';

export const exportHandlers: Handlers<typeof exportChannels> = {
  async 'exports.report'({ file, format, ...request }, context) {
    const { saveReport } = await import('./exportReport.ts');
    const report = await reportHandlers['reports.run'](request, context);
    await saveReport(report, format, file);
    return { rowCount: report.rows.length };
  },
};
