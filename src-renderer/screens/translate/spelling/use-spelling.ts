import { useMemo } from 'react';
import type { CheckedSegment } from '../../../../src-shared/qa.ts';
import type { Misspelling, SpellingDictionary } from '../../../../src-shared/spelling.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useSpellingReport } from '../../../api/spelling.ts';
import { useSettledSegment } from '../aids/use-settled-segment.ts';
import { carriedOver } from './carry-over.ts';

const TYPING_PAUSE_MS = 400;

export interface Spelling {
  /** Ranges in the target as it stands now. */
  misspellings: Misspelling[];
  /** Null if there is none for the language, and undefined until that is known. */
  dictionary?: SpellingDictionary | null;
  error: Error | null;
}

/** Checks the active segment's target in each pause in typing. */
export function useSpelling(job: TranslationJob, segment: CheckedSegment): Spelling {
  const { source, target } = useSettledSegment(segment, TYPING_PAUSE_MS);
  const { data, error } = useSpellingReport(job.settings.direction, source, target);
  const { text } = segment.target;
  const misspellings = useMemo(() => (data ? carriedOver(data.misspellings, data.text, text) : []), [data, text]);
  return { misspellings, dictionary: data && (data.dictionary ?? null), error };
}
