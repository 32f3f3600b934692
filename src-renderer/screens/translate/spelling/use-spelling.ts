import { useMemo } from 'react';
import type { CheckedSegment } from '../../../../src-shared/qa.ts';
import type { Misspelling, SpellingDictionary } from '../../../../src-shared/spelling.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useSpellingReport } from '../../../api/spelling.ts';
import { useSettledSegment } from '../aids/use-settled-segment.ts';
import { carriedOver } from './carry-over.ts';

const TYPING_PAUSE_MS = 400;
/** A text that ends in a letter may end in half a word, whose typist has stopped to think. */
const MID_WORD_PAUSE_MS = 2000;

export interface Spelling {
  /** Ranges in the target as it stands now. */
  misspellings: Misspelling[];
  /** Null if there is none for the language, and undefined until that is known. */
  dictionary?: SpellingDictionary | null;
  error: Error | null;
}

/** Checks the active segment's target in each pause in typing. */
export function useSpelling(job: TranslationJob, segment: CheckedSegment): Spelling {
  const { text } = segment.target;
  const pause = /[\p{L}\p{M}]$/u.test(text) ? MID_WORD_PAUSE_MS : TYPING_PAUSE_MS;
  const { source, target } = useSettledSegment(segment, pause);
  const { data, error } = useSpellingReport(job.settings.direction, source, target);
  const misspellings = useMemo(() => (data ? carriedOver(data.misspellings, data.text, text) : []), [data, text]);
  return { misspellings, dictionary: data && (data.dictionary ?? null), error };
}
