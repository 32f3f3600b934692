import { useMemo } from 'react';
import { outsideLabel } from '../../../../src-shared/outside.ts';
import { isBlank } from '../../../../src-shared/translation-job.ts';
import { useOutsideEngine, useOutsideForSegment } from '../../../api/outside.ts';
import { usePreference } from '../../../api/preferences.ts';
import { type SourceOf, useEditor, useSelected } from '../editor/context.ts';
import { isDone } from '../editor/state/segment-list.ts';
import { isExact, type Offer } from './offers.ts';
import type { Answered } from './use-answers.ts';

export interface OutsideOffer {
  offer?: Offer;
  /** The engine's label, while its answer is awaited. */
  awaited?: string;
  error: Error | null;
}

/** Asks the memory's outside engine, if it has one, about a segment that still needs a translation. */
export function useOutsideOffer(segment: SourceOf, { answers, hasFreshMatches }: Answered): OutsideOffer {
  const { job } = useEditor();
  const engine = useOutsideEngine();
  const isOpen = useSelected(({ active }) => !isDone(active));
  const [engines] = usePreference('editorEngines');
  const isAllowed = job.settings.machineTranslation && engines.includes('outside');
  const isNeeded = isOpen && hasFreshMatches && !answers.matches?.some(isExact);
  const { data, error, isFetching } = useOutsideForSegment(job.id, segment, isAllowed && isNeeded);
  return useMemo(() => {
    if (!engine || !isAllowed) return { error: null };
    const label = outsideLabel(engine);
    const outside = { label, warnings: data?.warnings };
    const offer =
      data && !isBlank(data.target) ? { key: 'outside', target: data.target, composers: [], outside } : undefined;
    return { offer, awaited: isFetching ? label : undefined, error };
  }, [engine, isAllowed, data, error, isFetching]);
}
