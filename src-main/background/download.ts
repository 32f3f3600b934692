import { createReadStream } from 'node:fs';
import { basename, join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Remark } from '../../src-shared/import.ts';
import type { Activities } from './activities.ts';
import { scratchFolder } from './scratch-folder.ts';
import type { Work } from './work.ts';

/** Has `work` write a `file` in the background. Then streams that, and it is gone once read. */
export async function download<Content>(
  activities: Activities,
  work: Work<'export', Content & { file: string }, Remark[]>,
  extension: string,
  content: Content,
): Promise<Readable> {
  const { folder, discard } = scratchFolder();
  const input = { ...content, file: join(folder, basename(`export.${extension}`)) };
  try {
    await activities.complete({ work, title: 'Exporting', input }, 'The export was cancelled.');
  } catch (error) {
    await discard();
    throw error;
  }
  return createReadStream(input.file).once('close', discard);
}
