import type { XmlElement } from '@rgrove/parse-xml';
import { posix, win32 } from 'node:path';
import type { IisSite } from '../../../shared/contract/iis.ts';
import { inherited, select, type ConfigFile } from './configFile.ts';

type Logging = Pick<IisSite, 'logDirectory' | 'logType' | 'notes'>;

const DEFAULT_DIRECTORY = '%SystemDrive%\\inetpub\\logs\\LogFiles';
const LOG_TYPES = { W3C: 'w3c', IIS: 'iis', NCSA: 'ncsa' } as const;
const VARIABLE = /%([^%\\/]+)%/g;

/** For a file that is read on another system than Windows. */
const USUAL_VALUES = new Map([
  ['SYSTEMDRIVE', 'C:'],
  ['SYSTEMROOT', 'C:\\Windows'],
  ['WINDIR', 'C:\\Windows'],
  ['PROGRAMDATA', 'C:\\ProgramData'],
  ['PROGRAMFILES', 'C:\\Program Files'],
]);

function valueOf(variable: string): string | undefined {
  const name = variable.toUpperCase();
  return Object.entries(process.env).find(([key]) => key.toUpperCase() === name)?.[1] ?? USUAL_VALUES.get(name);
}

function withoutFolder(note: string): Logging {
  return { logDirectory: '', logType: 'auto', notes: [note] };
}

export function readLogging(file: ConfigFile, log: XmlElement[], logFile: XmlElement[], siteId: number): Logging {
  const mode = file.choice(log, 'centralLogFileMode', ['Site', 'CentralW3C', 'CentralBinary']);
  if (mode === 'CentralBinary') return withoutFolder('It has no log folder: central binary logs cannot be imported.');
  const isCentral = mode === 'CentralW3C';
  const settings = isCentral ? select(log, 'centralW3CLogFile') : logFile;
  const format = isCentral ? 'W3C' : file.choice(settings, 'logFormat', ['W3C', 'IIS', 'NCSA', 'Custom']);
  if (format === 'Custom') return withoutFolder('It has no log folder: it logs through a custom module or ODBC.');

  const directory = inherited(settings, 'directory')?.trim() || DEFAULT_DIRECTORY;
  const unknown = [...directory.matchAll(VARIABLE)].find(([, name]) => valueOf(name) === undefined);
  if (unknown) return withoutFolder(`${unknown[0]} in its log folder is not set here. Edit the server to choose one.`);
  const parent = directory.replace(VARIABLE, (_, name) => valueOf(name)!);

  const notes: string[] = [];
  if (!file.isEnabled(settings)) notes.push('Logging is switched off, so its folder gets no new logs.');
  if (format === 'W3C' && !/file/i.test(inherited(settings, 'logTargetW3C') ?? 'File')) {
    notes.push('It logs to ETW alone, so its folder gets no new logs.');
  }
  if (isCentral) {
    notes.push('All sites share one log, so only bindings tell them apart. Have IIS log the Host field.');
  }
  if (file.choice(log, 'logInUTF8', ['true', 'false']) === 'false') {
    notes.push("Its logs are not in UTF-8. Edit the server to set that computer's log code page.");
  }
  const logDirectory = (parent.startsWith('/') ? posix : win32).join(parent, isCentral ? 'W3SVC' : `W3SVC${siteId}`);
  return { logDirectory, logType: LOG_TYPES[format], notes };
}
