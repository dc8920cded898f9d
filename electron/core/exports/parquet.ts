import Database from 'better-sqlite3';
import { fileWriter, ParquetWriter, type SchemaElement } from 'hyparquet-writer';
import type { Input } from '../../../shared/contract/contract.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Context } from '../handler.ts';
import { pauseFor } from '../pause.ts';
import { parquetRows, type ParquetRows, type ParquetType } from './parquetRows.ts';
import { replaceFile } from './replaceFile.ts';

/** Older readers go by the converted type, and newer ones by the logical type. */
const ELEMENTS: Record<ParquetType, Partial<SchemaElement>> = {
  text: { type: 'BYTE_ARRAY', converted_type: 'UTF8', logical_type: { type: 'STRING' } },
  integer: { type: 'INT64' },
  time: {
    type: 'INT64',
    converted_type: 'TIMESTAMP_MILLIS',
    logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: true, unit: 'MILLIS' },
  },
};

async function writeParquet(path: string, { columns, count, groups }: ParquetRows, context: Context): Promise<number> {
  const pause = pauseFor(context.signal);
  const schema: SchemaElement[] = [
    { name: 'root', num_children: columns.length },
    ...columns.map(({ name, type }) => ({ name, repetition_type: 'OPTIONAL' as const, ...ELEMENTS[type] })),
  ];
  const writer = new ParquetWriter({ writer: fileWriter(path), schema });
  let done = 0;
  for (const group of groups) {
    const rowGroupSize = group[0].length;
    await writer.write({ columnData: columns.map(({ name }, index) => ({ name, data: group[index] })), rowGroupSize });
    done += rowGroupSize;
    context.onExportProgress?.({ done, total: count });
    await pause().catch(() => {
      throw new UserError('The export was cancelled. No file was written.');
    });
  }
  await writer.finish();
  return done;
}

/** Resolves to the number of rows. */
export async function exportParquet(request: Input<'parquet.export'>, context: Context): Promise<number> {
  const { table, file, siteId, applicationId = null, from = 0, to = Number.MAX_SAFE_INTEGER } = request;
  const db = new Database(context.workspace.warehouse.name, { readonly: true });
  try {
    // One snapshot, whatever an import does meanwhile.
    db.exec('BEGIN');
    const rows = parquetRows({ db, siteId, applicationId, from, to }, table);
    return await replaceFile(file, (draft) => writeParquet(draft, rows, context));
  } finally {
    db.close();
  }
}
