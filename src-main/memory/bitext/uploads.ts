import { UserError } from '../../../src-shared/errors.ts';
import type { Activity } from '../../../src-shared/workspace.ts';
import type { Activities } from '../../background/activities.ts';
import type { Uploads } from '../../background/upload.ts';
import { both } from '../../engine/curation/wordbook.ts';
import { MINING } from './mine.ts';
import { ADOPTING, PAIRING } from './pair.ts';

export function startPairing(
  activities: Activities,
  uploads: Uploads,
  { encoding }: { encoding?: string },
): Promise<Activity> {
  return activities.startOn(uploads, (files) => {
    if (files.length !== 2) throw new UserError('invalid', 'Send two files: a document, and then its translation.');
    const input = { files: both((side) => files[side]), encoding };
    return { work: PAIRING, title: `Aligning ${files[0].name}`, input };
  });
}

/** Adds the pairs of a reviewed alignment to the examples. */
export function startAdopting(activities: Activities, input: Parameters<typeof ADOPTING.run>[0]): Activity {
  return activities.start({ work: ADOPTING, title: 'Adding examples', input });
}

/** The first `sources` files are in the source language, and the rest in the target language. */
export function startMining(
  activities: Activities,
  uploads: Uploads,
  { sources, min, encoding }: { sources: number; min: number; encoding?: string },
): Promise<Activity> {
  return activities.startOn(uploads, (all) => {
    if (all.length <= sources)
      throw new UserError('invalid', 'Send files in the target language too, after those in the source language.');
    const corpora = both((side) => {
      const files = [all.slice(0, sources), all.slice(sources)][side];
      return { files, name: files.length === 1 ? files[0].name : `${files[0].name} and ${files.length - 1} more` };
    });
    const input = { corpora, least: min, encoding };
    return { work: MINING, title: 'Mining', input };
  });
}
