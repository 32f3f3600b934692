import { UserError } from '../../../src-shared/errors.ts';
import type { TablePreview } from '../../../src-shared/import.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { extensionOf } from '../../formats/bytes.ts';
import { delimitedReader, delimitedRows } from '../../formats/table/delimited.ts';
import { previewTable } from '../../formats/table/preview.ts';
import { firstTable, xlsxReader } from '../../formats/table/xlsx.ts';

export interface PreviewRequest {
  file: { name: string; path: string };
  languages: LanguagePair;
  encoding?: string;
  terms?: boolean;
}

/** Shows the head of a CSV, TSV or XLSX file as an import would read it. */
export async function previewFile({ file, languages, encoding, terms }: PreviewRequest): Promise<TablePreview> {
  const reading = { languages, terms, warn() {} };
  const extension = extensionOf(file.name);
  if (delimitedReader.extensions.includes(extension)) {
    return previewTable(delimitedRows({ ...file, encoding }, reading), file.name, reading);
  }
  if (!xlsxReader.extensions.includes(extension)) {
    throw new UserError('format', `${file.name} is not a table. Only CSV, TSV and XLSX files have columns to show.`, {
      file: file.name,
    });
  }
  const sheet = await firstTable(file, reading);
  return { ...(await previewTable(sheet?.rows ?? [], file.name, reading)), sheet: sheet?.name };
}
