import { dialog, type BrowserWindow } from 'electron';
import type { ChannelName, Input } from '../../shared/contract/contract.ts';

type Pick = Input<'app.chooseFile'>;

/** Each kind of file dialog, and the requests that may then name the file. */
const PURPOSES: Record<Pick['purpose'], { title: string; saves: boolean; allows: ChannelName[]; type?: string }> = {
  openPackage: { title: 'Open Package', saves: false, allows: ['packages.read', 'packages.write'] },
  savePackage: { title: 'Save Package', saves: true, allows: ['packages.write'] },
  importCsv: { title: 'Choose a CSV file', saves: false, allows: [], type: 'CSV' },
  loadSettings: { title: 'Load Site Settings', saves: false, allows: ['settingsFile.load'] },
  exportSettings: { title: 'Export Site Settings', saves: true, allows: ['settingsFile.export'] },
  exportSqlCsv: { title: 'Export Query Result', saves: true, allows: ['sql.export'], type: 'CSV' },
  exportSqlJson: { title: 'Export Query Result', saves: true, allows: ['sql.export'] },
  exportReportCsv: { title: 'Export Report', saves: true, allows: ['exports.report'], type: 'CSV' },
  exportReportJson: { title: 'Export Report', saves: true, allows: ['exports.report'] },
  exportReportHtml: { title: 'Export Report', saves: true, allows: ['exports.report'], type: 'HTML' },
  exportParquet: { title: 'Export to Parquet', saves: true, allows: ['parquet.export'], type: 'Parquet' },
};

const GUARDED = new Set(Object.values(PURPOSES).flatMap(({ allows }) => allows));
const allowed = new Set<string>();

/** Null if the admin cancels. */
export async function pickFile(window: BrowserWindow, { purpose, name = '' }: Pick): Promise<string | null> {
  const { title, saves, allows, type = 'JSON' } = PURPOSES[purpose];
  const extension = type.toLowerCase();
  const filters = [
    { name: `${type} files`, extensions: [extension] },
    { name: 'All files', extensions: ['*'] },
  ];
  const options = { title, filters };
  const defaultPath = `${name.replace(/[\\/:*?"<>|]/g, '-')}.${extension}`;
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
