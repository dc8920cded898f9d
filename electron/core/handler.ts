import type { Channels, InputOf, OutputOf } from '../../shared/contract/channel.ts';
import type { ExportProgress } from '../../shared/contract/parquet.ts';
import type { TaskProgress } from '../../shared/imports.ts';
import type { Workspace } from './workspace.ts';

export interface Context {
  workspace: Workspace;
  signal: AbortSignal;
  onProgress: (progress: TaskProgress) => void;
  onExportProgress?: (progress: ExportProgress) => void;
  /** Called as each task of a package starts. */
  onPackageTask?: (index: number) => void;
}

/** The answers to one feature's channels. */
export type Handlers<C extends Channels> = {
  [Name in keyof C]: (input: InputOf<C[Name]>, context: Context) => OutputOf<C[Name]> | Promise<OutputOf<C[Name]>>;
};
