/** Lets a table cell's text take two small lines before it is cut off. */
export const TWO_LINES = { whiteSpace: 'normal', fontSize: 12, lineHeight: '14px', maxHeight: 28, overflow: 'hidden' };
