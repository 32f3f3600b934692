import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useCallback } from 'react';
import type { Segment } from '../../src-shared/segment.ts';
import type { PieceAlternative, Span } from '../../src-shared/suggestion.ts';
import { type MemoryView, viewOf } from '../../src-shared/view.ts';
import { reply } from './client.ts';
import { useApi } from './memory.ts';
import { useModelState } from './view.ts';

/** Gives what to append to the typed text, with the source's tags that fall in it. Its text is empty if there is nothing. */
export type Complete = (source: Segment, typed: string, signal?: AbortSignal) => Promise<Segment>;

/** Undefined until the models are ready. */
export function useComplete(view: MemoryView): Complete | undefined {
  const api = useApi();
  const { canTranslate } = useModelState(view);
  const complete = useCallback<Complete>(
    (source, typed, signal) =>
      reply(api.completions.$post({ json: { view: viewOf(view), source, typed } }, { init: { signal } })),
    [api, view],
  );
  return canTranslate ? complete : undefined;
}

/** What can take the place of a span of `target`, the text of a suggestion. */
export function usePieceAlternatives(
  source: Segment,
  target: string,
  span: Pick<Span, 'source' | 'target'>,
  view: MemoryView,
): UseQueryResult<PieceAlternative[]> {
  const api = useApi();
  const { version, canTranslate } = useModelState(view);
  const json = { view: viewOf(view), source, target, span: { source: span.source, target: span.target } };
  return useQuery({
    queryKey: ['piece-alternatives', version, json],
    queryFn: ({ signal }) => reply(api['piece-alternatives'].$post({ json }, { init: { signal } })),
    enabled: canTranslate,
  });
}
