/** The Windows code pages whose labels do not follow from their numbers. */
const LABELS: Record<number, string> = {
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  1200: 'utf-16le',
  1201: 'utf-16be',
  10000: 'macintosh',
  20127: 'us-ascii',
  20866: 'koi8-r',
  20932: 'euc-jp',
  21866: 'koi8-u',
  51932: 'euc-jp',
  51949: 'euc-kr',
  54936: 'gb18030',
  65001: 'utf-8',
};
/** Windows numbers ISO 8859-n as this plus n. */
const ISO_8859 = 28590;

function labelOf(number: number): string {
  const part = number - ISO_8859;
  return LABELS[number] ?? (part > 0 ? `iso-8859-${part}` : `windows-${number}`);
}

/** The standard name for a label or a Windows number (`932`, `cp932`). Null when it is unknown. */
export function encodingOf(codePage: string): string | null {
  const number = /^(?:cp|windows)?[ -]?(\d+)$/i.exec(codePage)?.[1];
  try {
    return new TextDecoder(number ? labelOf(Number(number)) : codePage).encoding;
  } catch {
    return null;
  }
}
