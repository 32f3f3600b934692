import { UserError } from '../../../src-shared/errors.ts';
import type { JobStatus } from '../../../src-shared/workspace.ts';
import { both } from '../../engine/bitext/wordbook.ts';
import type { JobList } from '../jobs/job-list.ts';
import type { Uploads } from '../jobs/upload.ts';

export function startPairing(jobs: JobList, uploads: Uploads, { encoding }: { encoding?: string }): Promise<JobStatus> {
  return jobs.startOn<'pair'>(uploads, (files) => {
    if (files.length !== 2) throw new UserError('Send two files: a document, and then its translation.');
    const input = { files: both((side) => files[side]), encoding };
    return { kind: 'pair', title: `Aligning ${files[0].name}`, input, finish: (id) => id };
  });
}

/** The first `sources` files are in the source language, and the rest in the target language. */
export function startMining(
  jobs: JobList,
  uploads: Uploads,
  { sources, min, encoding }: { sources: number; min: number; encoding?: string },
): Promise<JobStatus> {
  return jobs.startOn<'mine'>(uploads, (all) => {
    if (all.length <= sources)
      throw new UserError('Send files in the target language too, after those in the source language.');
    const corpora = both((side) => {
      const files = [all.slice(0, sources), all.slice(sources)][side];
      return { files, name: files.length === 1 ? files[0].name : `${files[0].name} and ${files.length - 1} more` };
    });
    const input = { corpora, least: min, encoding };
    return { kind: 'mine', title: 'Mining', input, finish: (report) => report };
  });
}
