import { useMemo } from 'react';
import { type CheckedSegment, EMPTY_TARGET, type QaWarning } from '../../../../src-shared/qa.ts';
import { useDraftWarnings } from '../../../api/qa.ts';
import { useSettledSegment } from '../aids/use-settled-segment.ts';

const TYPING_PAUSE_MS = 500;

/** The active segment's warnings, brought up to date in each pause. An empty target has none. */
export function useWarnings(job: number, segment: CheckedSegment): { warnings?: QaWarning[]; error: Error | null } {
  const { data, error } = useDraftWarnings(job, useSettledSegment(segment, TYPING_PAUSE_MS));
  const warnings = useMemo(() => data?.warnings.filter(({ key }) => key !== EMPTY_TARGET), [data]);
  return { warnings: data?.id === segment.id ? warnings : undefined, error };
}
