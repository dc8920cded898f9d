let loadingJose: Promise<typeof import('jose')> | undefined;

/** The compact form, whose second part is empty when the key is direct. */
export function isDirectJwe(text: string): boolean {
  return /^[\w-]+\.\.[\w-]+\.[\w-]*\.[\w-]+$/.test(text);
}

/** Gives the claim's value, "" if it is neither a text nor a whole number, or null if the key does not open it. */
export async function openJwe(ticket: string, key: Uint8Array, claim: string): Promise<string | null> {
  const { compactDecrypt, decodeJwt } = await (loadingJose ??= import('jose'));
  const opened = await compactDecrypt(ticket, key, { keyManagementAlgorithms: ['dir'] }).catch(() => null);
  if (!opened) return null;
  const payload = new TextDecoder().decode(opened.plaintext).trim();
  try {
    // A signed token inside needs no check of its own: the outer tag shows that a holder of the key wrote it.
    const value: unknown = (payload.startsWith('{') ? JSON.parse(payload) : decodeJwt(payload))[claim];
    return typeof value === 'string' || Number.isSafeInteger(value) ? String(value) : '';
  } catch {
    return '';
  }
}
