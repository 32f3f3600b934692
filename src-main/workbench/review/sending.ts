import { randomInt } from 'node:crypto';
import type { Readable } from 'node:stream';
import { UserError } from '../../../src-shared/errors.ts';
import type { Remark } from '../../../src-shared/import.ts';
import type { ReviewFormat } from '../../../src-shared/review.ts';
import { facing } from '../../../src-shared/view.ts';
import { download } from '../../background/download.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { groupBy } from '../../engine/base/grouping.ts';
import { KEY_LENGTH } from '../../formats/review/rows.ts';
import { writeWordTable } from '../../formats/review/word-table.ts';
import { writeXliffSheet } from '../../formats/review/xliff-sheet.ts';
import { isOwnTranslation } from '../../memory/documents/cutting.ts';
import { Output } from '../../memory/export/output.ts';
import type { OpenMemory } from '../../memory/open-memory.ts';
import type { Memory } from '../../store/memory.ts';

export interface ReviewOrder {
  job: number;
  /** By default all. */
  document?: number;
  format: ReviewFormat;
}

const FORMATS = {
  docx: { extension: 'docx', write: writeWordTable },
  xliff: { extension: 'xlf', write: writeXliffSheet },
};

/** Without vowels, it spells no word that a program would correct. */
const KEY_LETTERS = 'bcdfghjkmnpqrstvwxz23456789';

/** The file for a reviser. The job keeps what each row held, which is what the returned file is compared with. */
export function writeReview(memory: Memory, { job, document, format }: ReviewOrder): Uint8Array {
  const key = Array.from({ length: KEY_LENGTH }, () => KEY_LETTERS[randomInt(KEY_LETTERS.length)]).join('');
  const sheet = memory.write(() => {
    const { name: title, settings, documents: all } = memory.translationJobs.get(job);
    const numbered = memory.segments.ofJob(job).map((segment, at) => ({ segment, number: at + 1 }));
    const chosen = groupBy(
      numbered.filter(
        ({ segment }) => segment.document === (document ?? segment.document) && !isOwnTranslation(segment),
      ),
      ({ segment }) => segment.document,
    );
    if (chosen.size === 0) throw new UserError('empty', 'The job has no such document with text to review.');
    const documents = all.flatMap(({ id, name }) => {
      const own = chosen.get(id);
      if (!own) return [];
      const sent = own.map(({ number, segment: { id, source, target } }) => ({ number, segment: id, source, target }));
      memory.reviews.noteSent(key, id, sent);
      return {
        name,
        rows: own.map(({ segment: { locked, status, key } }, at) => ({ ...sent[at], locked, status, key })),
      };
    });
    return { key, title, languages: facing(settings.direction, memory.languages), documents };
  });
  return FORMATS[format].write(sheet);
}

export async function sendForReview(open: OpenMemory, order: ReviewOrder): Promise<{ name: string; bytes: Readable }> {
  const { name, settings } = open.store.translationJobs.heading(order.job);
  const { target } = facing(settings.direction, open.store.languages);
  return {
    name: `${name}.${target}.review.${FORMATS[order.format].extension}`,
    bytes: await download<ReviewOrder>(open.activities, SENDING_FOR_REVIEW, 'bin', order),
  };
}

/** The background half of `sendForReview`. */
function writeReviewFile({ file, ...order }: ReviewOrder & { file: string }, runner: MemoryRunner): Promise<Remark[]> {
  return runner.withMemory(async (memory) => {
    await new Output(file, memory.path).write(writeReview(memory, order));
    return [];
  });
}

export const SENDING_FOR_REVIEW = work('export', writeReviewFile, 'export-review');
