import { dialog, type BrowserWindow } from 'electron';
import type { ChannelName, Input } from '../../shared/contract/contract.ts';

type Pick = Input<'app.chooseFile'>;

/** Each kind of file dialog, and the requests that may then name the file. */
const PURPOSES: Record<Pick['purpose'], { title: string; saves: boolean; allows: ChannelName[] }> = {
  openPackage: { title: 'Open Package', saves: false, allows: ['packages.read', 'packages.write'] },
  savePackage: { title: 'Save Package', saves: true, allows: ['packages.write'] },
  loadSettings: { title: 'Load Site Settings', saves: false, allows: ['settingsFile.load'] },
  exportSettings: { title: 'Export Site Settings', saves: true, allows: ['settingsFile.export'] },
};

const FILTERS = [
  { name: 'JSON files', extensions: ['json'] },
  { name: 'All files', extensions: ['*'] },
];

const GUARDED = new Set(Object.values(PURPOSES).flatMap(({ allows }) => allows));
const allowed = new Set<string>();

/** Null if the admin cancels. */
export async function pickFile(window: BrowserWindow, { purpose, name = '' }: Pick): Promise<string | null> {
  const { title, saves, allows } = PURPOSES[purpose];
  const options = { title, filters: FILTERS };
  const defaultPath = `${name.replace(/[\\/:*?"<>|]/g, '-')}.json`;
  const file = saves
    ? (await dialog.showSaveDialog(window, { ...options, defaultPath, properties: ['showOverwriteConfirmation'] }))
        .filePath
    : (await dialog.showOpenDialog(window, { ...options, properties: ['openFile'] })).filePaths.at(0);
  if (!file) return null;
  for (const channel of allows) allowed.add(`${channel} ${file}`);
  return file;
}

export function refuseUnpickedFile(channel: ChannelName, input: object): void {
  if (GUARDED.has(channel) && !('file' in input && allowed.has(`${channel} ${input.file}`))) {
    throw new Error('Choose the file in a file dialog first.');
  }
}
