import { COMMERCE_SCHEMA } from './commerce.ts';
import { CONFIGURATION_SCHEMA } from './configuration.ts';
import { LOG_DATA_SCHEMA } from './logData.ts';
import { PREPARED_SCHEMA } from './prepared.ts';
import { TASK_SCHEMA } from './tasks.ts';
import { VIEW_SCHEMA } from './views.ts';

export const WAREHOUSE_MIGRATIONS = [
  [CONFIGURATION_SCHEMA, TASK_SCHEMA, LOG_DATA_SCHEMA, COMMERCE_SCHEMA, PREPARED_SCHEMA, VIEW_SCHEMA].join('\n'),
];
