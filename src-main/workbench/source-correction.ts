import { UserError } from '../../src-shared/errors.ts';
import { type Segment, sameSegment } from '../../src-shared/segment.ts';
import { isBlank, isConfirmed, type JobSegment } from '../../src-shared/translation-job.ts';
import { countWords, needsTranslation } from '../engine/text/segmenting/counts.ts';
import type { Memory } from '../store/memory.ts';
import { type StoredSegment, shown } from '../store/segment-rows.ts';

export interface SourceCorrection {
  source: Segment;
  /** The source as the window showed it. If it is another by now, nothing is done. */
  was?: Segment;
}

/**
 * Gives a segment another source for matches, suggestions, QA and the memory. The client's file keeps its own. A
 * confirmed segment becomes a draft, since its translation was of other words.
 */
export function correctSource(memory: Memory, job: number, id: number, { source, was }: SourceCorrection): JobSegment {
  return memory.translationJobs.change(job, () => {
    const old = memory.segments.get(job, id);
    if (was && was.text !== old.source.text)
      throw new UserError(
        'conflict',
        'The segment has been changed in another window, so its source was not corrected.',
      );
    if (old.locked) throw new UserError('read-only', 'The segment is locked. Unlock it first.');
    const { original = old.source } = old;
    const corrected = withTagsOf(original, source);
    if (sameSegment(corrected, old.source)) return shown(old);
    if (old.words === 0 || !needsTranslation(corrected.text))
      throw new UserError('invalid', 'Only a source with words to translate can be corrected, and it must keep some.');
    const segment: StoredSegment = {
      ...old,
      source: corrected,
      original: sameSegment(corrected, original) ? undefined : original,
      words: countWords(corrected.text),
      status: isConfirmed(old) ? 'draft' : old.status,
      // It is no match for the new source, but a machine's words are still a machine's.
      origin: isBlank(old.target) || old.origin === 'machine' ? old.origin : 'typed',
      match: undefined,
      filledFrom: undefined,
    };
    memory.segments.replace(segment);
    return shown(segment);
  });
}

/** Tags may move with the words, and nothing more, since the export finds them by their order. */
function withTagsOf({ tags: own }: Segment, { text, tags }: Segment): Segment {
  const isSame =
    tags.length === own.length && tags.every(({ kind, id }, at) => kind === own[at].kind && id === own[at].id);
  if (!isSame) throw new UserError('invalid', 'The source must keep all its tags, in the same order.');
  return { text, tags: own.map((tag, index) => ({ ...tag, at: tags[index].at })) };
}
