export const LOG_DATA_SCHEMA = '';
