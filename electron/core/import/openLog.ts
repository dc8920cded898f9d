import type { Server } from '../../../shared/site.ts';
import { serverOfFile } from '../classify/topology.ts';
import type { LogFile } from '../logs/logFile.ts';
import { recognise, type Recognised } from '../logs/recognise.ts';
import { unpack, UTF16, type Opener } from '../logs/unpack.ts';
import type { Pause } from '../pause.ts';
import type { SiteRules } from '../siteRules.ts';

export interface OpenLog extends Recognised {
  /** Opens the text from its start. */
  open: Opener;
  server: Server | undefined;
  isPlain: boolean;
}

/** Finds how a file is packed and laid out. Null when it has no data lines yet. */
export async function openLog(
  file: LogFile,
  site: Pick<SiteRules, 'servers' | 'settings'>,
  pause: Pause = async () => {},
): Promise<OpenLog | null> {
  const { open, wrappings } = await unpack(file.openRaw);
  const server = serverOfFile(site.servers, file.path);
  const recognised = await recognise(open, { ...site.settings, logType: server?.logType ?? 'auto' }, pause);
  if (!recognised) return null;
  const packing = [...wrappings.toReversed(), ...(file.isZipMember ? ['zip'] : [])];
  return {
    ...recognised,
    format: [recognised.format, ...packing].join(', '),
    open,
    // UTF-16 has become UTF-8 by the time that values are decoded.
    server: server && wrappings.includes(UTF16) ? { ...server, logCodePage: 'utf-8' } : server,
    isPlain: packing.length === 0,
  };
}
