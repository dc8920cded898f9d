export const CODE_FONT = { fontFamily: 'Consolas, Menlo, "DejaVu Sans Mono", monospace', fontSize: 12.5 };
