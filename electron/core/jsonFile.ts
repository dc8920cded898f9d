import type { JSONPath } from 'jsonc-parser';
import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type { z } from 'zod';
import { messageOf, UserError } from '../../shared/errors.ts';

const MAX_MEGABYTES = 4;
const MAX_DEPTH = 16;
const SYNTAX = { disallowComments: true, allowTrailingComma: true };

const SYNTAX_ERRORS: Record<string, string> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  ValueExpected: 'A value is missing.',
  UnexpectedEndOfString: 'A closing quotation mark is missing.',
  InvalidEscapeCharacter: 'Write each backslash twice, as in "D:\\\\logs".',
  InvalidUnicode: 'Write each backslash twice, as in "D:\\\\users".',
  InvalidCommentToken: 'JSON has no comments. Remove it.',
};

export interface FileFormat<Schema extends z.ZodType> {
  /** The file's "format" key. */
  id: string;
  version: number;
  /** Such as "package". */
  noun: string;
  /** Of the other keys. */
  schema: Schema;
  /** The file's permissions, when they are not the usual ones. */
  mode?: number;
}

export interface JsonFile<Content> {
  content: Content;
  /** Runs a check, and gives its complaint the line and name of a key. */
  at: <Result>(key: JSONPath, check: () => Result) => Result;
}

/** Opening one of the workspace's databases as a file would drop this process's locks on it. */
export function refuseDatabase(path: string): void {
  if (/\.(db|lock)(-wal|-shm)?$/i.test(path)) throw new Error('That is the name of a database file.');
}

function readText(path: string): string {
  try {
    refuseDatabase(path);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats ? 'It is not a file.' : 'There is no such file.');
    if (stats.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is larger than ${MAX_MEGABYTES} MB.`);
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw new UserError(`${path} cannot be read. ${messageOf(error)}`);
  }
}

function keyName(key: JSONPath): string {
  return key.map((part, index) => (typeof part === 'number' ? `[${part}]` : index > 0 ? `.${part}` : part)).join('');
}

export async function readJsonFile<Schema extends z.ZodType>(
  path: string,
  { id, version, noun, schema }: FileFormat<Schema>,
): Promise<JsonFile<z.infer<Schema>>> {
  const { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode, visit } = await import('jsonc-parser');
  const text = readText(path);

  function failAt(offset: number, cause: string): never {
    throw new UserError(`${path}, line ${text.slice(0, offset).split(/\r\n?|\n/).length}: ${cause}`);
  }

  const notUtf8 = text.search(/[\0\ufffd]/);
  if (notUtf8 >= 0) failAt(notUtf8, 'This is not UTF-8 text. Save the file as UTF-8.');
  if (!text.trimStart().startsWith('{')) failAt(0, `This is not a Winnow ${noun}, which is JSON and starts with {.`);

  const openKeys: Set<string>[] = [];
  function begin(offset: number): void {
    if (openKeys.push(new Set()) > MAX_DEPTH) failAt(offset, `It is nested more than ${MAX_DEPTH} deep.`);
  }
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: () => openKeys.pop(),
      onArrayEnd: () => openKeys.pop(),
      onObjectProperty(name, offset) {
        if (openKeys.at(-1)!.has(name)) failAt(offset, `"${name}" is given twice. Remove one.`);
        openKeys.at(-1)!.add(name);
      },
      onError: (code, offset) =>
        failAt(
          offset,
          SYNTAX_ERRORS[printParseErrorCode(code)] ?? 'This is not JSON. Put text in "straight double quotes".',
        ),
    },
    SYNTAX,
  );
  const tree = parseTree(text, [], SYNTAX)!;

  function fail(key: JSONPath, cause: string): never {
    const node = findNodeAtLocation(tree, key);
    if (node) failAt(node.offset, `${keyName(key)}: ${cause}`);
    failAt(findNodeAtLocation(tree, key.slice(0, -1))?.offset ?? 0, `${keyName(key)} is missing.`);
  }

  const { format: givenId, version: givenVersion, ...rest } = getNodeValue(tree);
  if (givenId !== id) failAt(0, `This is not a Winnow ${noun}, which has "format": "${id}".`);
  if (givenVersion !== version) {
    fail(
      ['version'],
      givenVersion > version ? 'A newer version of Winnow saved this. Upgrade Winnow.' : `Write ${version}.`,
    );
  }
  const parsed = schema.safeParse(rest);
  if (!parsed.success) {
    // A misspelt key also shows as a missing one, but it is the cause.
    const issue = parsed.error.issues.find(({ code }) => code === 'unrecognized_keys') ?? parsed.error.issues[0];
    const key = issue.path as JSONPath;
    if (issue.code === 'unrecognized_keys') fail([...key, issue.keys[0]], 'There is no such key. Check its spelling.');
    fail(key, issue.message);
  }
  return {
    content: parsed.data,
    at(key, check) {
      try {
        return check();
      } catch (error) {
        if (error instanceof UserError) fail(key, error.message);
        throw error;
      }
    },
  };
}

/** The old file stays whole until the new one is. */
export function writeJsonFile<Schema extends z.ZodType>(
  path: string,
  { id, version, mode }: FileFormat<Schema>,
  content: z.infer<Schema> & object,
): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    refuseDatabase(path);
    writeFileSync(draft, `${JSON.stringify({ format: id, version, ...content }, null, 2)}\n`, { flush: true, mode });
    try {
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new UserError(`${path} cannot be written. ${messageOf(error).replaceAll(draft, path)}`);
  }
}
