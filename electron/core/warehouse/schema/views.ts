export const VIEW_SCHEMA = '';
