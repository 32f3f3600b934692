import { useMemo } from 'react';
import { type CheckedSegment, EMPTY_TARGET, type QaWarning } from '../../../../src-shared/qa.ts';
import { useDraftWarnings } from '../../../api/qa.ts';
import { useSettledSegment } from '../aids/use-settled-segment.ts';

const TYPING_PAUSE_MS = 500;

interface Warnings {
  warnings?: QaWarning[];
  /** The target's text when it was checked. */
  text?: string;
  error: Error | null;
}

/** The active segment's warnings, brought up to date in each pause. An empty target has none, and spelling is apart. */
export function useWarnings(job: number, segment: CheckedSegment): Warnings {
  const { data, error } = useDraftWarnings(job, useSettledSegment(segment, TYPING_PAUSE_MS));
  const warnings = useMemo(
    () => data?.warnings.filter(({ check, key }) => key !== EMPTY_TARGET && check !== 'spelling'),
    [data],
  );
  return data?.id === segment.id ? { warnings, text: data.text, error } : { error };
}
