import { expect, test } from 'vitest';
import { pendingRules } from '../admin/pendingRules.ts';
import { TestSite } from '../testing/logs.ts';
import { Lane } from './lane.ts';
import type { ScanJob } from './scanned.ts';

test.each([false, true])('a scan that fails is reported, not waited for; on a thread: %s', async (isThreaded) => {
  const { workspace, config } = await TestSite.create();
  const lane = new Lane({ site: pendingRules(workspace, config.id), keys: [] }, isThreaded);
  const tooLong = { memory: new SharedArrayBuffer(8), length: 100 } as ScanJob;
  await expect(lane.scan(tooLong)).rejects.toThrow('outside of buffer bounds');
  lane.close();
});
