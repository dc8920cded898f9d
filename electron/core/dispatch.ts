import { coreChannels, type CoreChannelName, type Input, type Output } from '../../shared/contract/contract.ts';
import { parseInput } from '../../shared/validation.ts';
import { siteHandlers } from './admin/handlers.ts';
import { backupHandlers } from './backup/handlers.ts';
import { commerceHandlers } from './commerce/handlers.ts';
import { crawlerHandlers } from './crawlers/handlers.ts';
import { explainDamage } from './database.ts';
import { parquetHandlers } from './exports/parquetHandlers.ts';
import { exportHandlers } from './exports/handlers.ts';
import { formatHandlers } from './formatPreview/handlers.ts';
import type { Context, Handlers } from './handler.ts';
import { iisHandlers } from './iis/handlers.ts';
import { importHandlers } from './import/handlers.ts';
import { preparationHandlers } from './preparation/handlers.ts';
import { prepareAfterTask } from './preparation/prepare.ts';
import { previewHandlers } from './preview/handlers.ts';
import { reportHandlers } from './reports/handlers.ts';
import { deletionHandlers } from './revise/handlers.ts';
import { packageHandlers } from './packages/handlers.ts';
import { settingsFileHandlers } from './settingsFile/handlers.ts';
import { sqlHandlers } from './sql/handlers.ts';
import { suggestionHandlers } from './suggestions/handlers.ts';
import { syncHandlers } from './sync/handlers.ts';
import { keyHandlers } from './tickets/handlers.ts';

const handlers: Handlers<typeof coreChannels> = {
  ...siteHandlers,
  ...syncHandlers,
  ...sqlHandlers,
  ...parquetHandlers,
  ...crawlerHandlers,
  ...suggestionHandlers,
  ...importHandlers,
  ...previewHandlers,
  ...reportHandlers,
  ...preparationHandlers,
  ...iisHandlers,
  ...packageHandlers,
  ...settingsFileHandlers,
  ...deletionHandlers,
  ...exportHandlers,
  ...formatHandlers,
  ...commerceHandlers,
  ...keyHandlers,
  ...backupHandlers,
};

/** The one way into the core, for the window, the command line and the tests alike. */
export async function dispatch<Name extends CoreChannelName>(
  name: Name,
  input: Input<Name>,
  context: Context,
): Promise<Output<Name>> {
  const handler = handlers[name] as (input: unknown, context: Context) => Output<Name> | Promise<Output<Name>>;
  const channel = coreChannels[name];
  try {
    const output = await handler(parseInput(channel.input, input), context);
    if (channel.lane === 'task') await prepareAfterTask(context);
    return output;
  } catch (error) {
    throw explainDamage(error);
  }
}
