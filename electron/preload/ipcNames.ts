export const REQUEST_CHANNEL = 'winnow:request';
export const EVENT_CHANNEL = 'winnow:event';
