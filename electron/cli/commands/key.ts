import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Command } from 'commander';
import { createReadStream } from 'node:fs';
import { DEFAULT_CLAIM, KEY_KIND_LABELS, MAX_PASTED_MEGABYTES, type KeyChange } from '../../../shared/contract/keys.ts';
import { UserError } from '../../../shared/errors.ts';
import { whyTicketIsIgnored, withTicketCookie } from '../../../shared/ticketSettings.ts';
import { EXIT_FAILURE, UsageError } from '../exitStatus.ts';
import { printError } from '../output.ts';
import type { Session } from '../session.ts';

interface AddOptions {
  file?: string;
  jwe?: boolean;
  claim?: string;
  cookie?: string;
}

const REAPPLY = 'Run "winnow reapply" to apply this to past imports.';
const FILE_HELP = 'read this file instead of standard input';

/** Never an argument, which other users and the shell's history can see. */
async function readSecret(file: string | undefined): Promise<string> {
  if (file === undefined && process.stdin.isTTY) throw new UsageError('Pipe it to standard input, or give --file.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_PASTED_MEGABYTES * 2 ** 20) break;
    }
  } catch (error) {
    // The name is not quoted, in case it is the secret itself.
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(code === 'ENOENT' ? '--file names no existing file.' : `The input cannot be read (${code}).`);
  }
  if (size > MAX_PASTED_MEGABYTES * 2 ** 20) throw new UserError(`The input is over ${MAX_PASTED_MEGABYTES} MB.`);
  if (size === 0) throw new UserError('The input is empty. Pipe it to standard input, or give --file.');
  return legacyHookDecode(Buffer.concat(chunks), 'utf-8');
}

async function addKey(session: Session, name: string, { file, jwe, claim, cookie }: AddOptions): Promise<void> {
  const text = await readSecret(file);
  const kind = jwe || claim !== undefined ? 'jwe' : 'machineKey';
  const { cookieName } = await session.call('keys.check', { kind, text });
  const { keys, settings } = await session.withSite(async ({ id: siteId, settings: before }) => {
    const patch = { settings: cookie === undefined ? {} : withTicketCookie(before, cookie) };
    const site = await session.call('sites.save', { siteId, patch });
    const changes: KeyChange[] = [{ action: 'add', name, kind, text, claim }];
    return { keys: await session.call('keys.save', { siteId, changes }), settings: site.settings };
  });
  const expected = cookie ?? cookieName;
  const problem = whyTicketIsIgnored(settings, expected);
  const { ticketCookies } = withTicketCookie(settings, expected ?? '');
  const remedy = ticketCookies.length > settings.ticketCookies.length ? ticketCookies : null;
  if (problem) printError('warning', problem);
  if (remedy) printError('warning', `To list it: winnow set ticketCookies ${remedy.join()}`);
  await session.report(keys.at(-1), `Added the key "${name}". ${REAPPLY}`);
}

export function addKeyCommands(program: Command, session: Session): void {
  const group = program.command('key').description("manage the keys that open a site's tickets, and test a cookie");

  async function save(change: KeyChange, message: string): Promise<void> {
    const { id: siteId } = await session.existingSite();
    await session.report(await session.call('keys.save', { siteId, changes: [change] }), message);
  }

  group
    .command('add <label>')
    .description('add a key from standard input: a <machineKey> element, a whole web.config or, with --jwe, a JWE key')
    .option('--file <file>', FILE_HELP)
    .option('--jwe', 'it is a JWE direct key: hex, base64, plain text or a JWK')
    .option('--claim <name>', `the JWE claim that holds the user ID (default: ${DEFAULT_CLAIM})`)
    .option('--cookie <name>', 'also add this name, such as .ASPXAUTH, to the ticket cookies')
    .action((label: string, options: AddOptions) => addKey(session, label, options));

  group
    .command('list')
    .description('list the keys, without their secrets')
    .action(async () => {
      const keys = await session.call('keys.list', { siteId: (await session.site()).id });
      await session.list(keys, ['Label', 'Kind', 'Claim', 'Added'], ({ name, kind, claim, addedAt }) => [
        name,
        KEY_KIND_LABELS[kind],
        claim ?? '',
        new Date(addedAt * 1000).toISOString().slice(0, 10),
      ]);
    });

  group
    .command('edit <label>')
    .description("change a key's label or claim")
    .option('--label <new>', 'the new label')
    .option('--claim <name>', 'the JWE claim that holds the user ID')
    .action((name: string, { label, claim }: { label?: string; claim?: string }) => {
      if (label === undefined && claim === undefined) throw new UsageError('Give --label or --claim.');
      const message = `Changed the key "${label ?? name}".${claim ? ` ${REAPPLY}` : ''}`;
      return save({ action: 'edit', name, newName: label, claim }, message);
    });

  group
    .command('remove <label>')
    .description('remove a key; imported IDs stay until rules are applied again')
    .action((name: string) => save({ action: 'remove', name }, `Removed the key "${name}".`));

  group
    .command('test')
    .description('read a cookie from standard input, and tell which key opens it; fails if it gives no ID')
    .option('--file <file>', FILE_HELP)
    .action(async ({ file }: { file?: string }) => {
      const cookie = await readSecret(file);
      const { id: siteId, settings } = await session.existingSite();
      const result = await session.call('keys.test', { siteId, cookie });
      const problem = whyTicketIsIgnored(settings, result.cookieName);
      if (problem) printError('warning', problem);
      if (result.registeredId === null) process.exitCode = EXIT_FAILURE;
      await session.report(result, result.message);
    });
}
