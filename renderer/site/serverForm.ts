import type { Server } from '../../shared/site.ts';
import {
  checkServer,
  DEFAULT_SERVER,
  FieldError,
  formatBinding,
  parseBinding,
  problemOf,
  type ServerDraft,
} from '../../shared/topology.ts';
import { parseFileNames } from '../advanced/parseNames.ts';
import { splitList } from '../ui/parsers.ts';

/** A server as it is typed. */
export type ServerForm = Omit<ServerDraft, 'bindings' | 'indexFiles'> & { bindings: string; indexFiles: string };

export function formOf(server: ServerDraft = { ...DEFAULT_SERVER, name: '' }): ServerForm {
  return {
    ...server,
    bindings: server.bindings.map(formatBinding).join('\n'),
    indexFiles: server.indexFiles.join(', '),
  };
}

export function serverOf(form: ServerForm, others: Server[]): ServerDraft {
  const indexFiles = parseFileNames(form.indexFiles);
  if ('problem' in indexFiles) throw new FieldError('indexFiles', indexFiles.problem);
  const bindings = splitList(form.bindings).map(parseBinding);
  const server = checkServer({ ...form, bindings, indexFiles: indexFiles.value }, others);
  // A window has no current folder that an admin could know.
  if (!/^$|^([a-z]:)?[\\/]/i.test(server.logDirectory)) {
    throw new FieldError('logDirectory', "Type the folder's full path, or click Browse.");
  }
  return server;
}

/** One field's problem, whatever is wrong with the others. */
export function problemIn(form: ServerForm, field: keyof ServerForm, others: Server[]): string | undefined {
  const alone = { ...formOf(), name: 'Any', [field]: form[field] };
  return problemOf(() => serverOf(alone, field === 'name' ? others : []))?.message;
}
