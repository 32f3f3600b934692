import { type UseMutationResult, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { NewTerm, Term } from '../../src-shared/memory.ts';
import type { Segment } from '../../src-shared/segment.ts';
import type { FoundTerms, RecognisedTerm, TermCandidate, TermPair, TermQuery } from '../../src-shared/terms.ts';
import type { MemoryView } from '../../src-shared/view.ts';
import { changeMadeBy, useRecorded, useUndoable } from './changes.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useApi, useMemory } from './memory.ts';

export function useFoundTerms({ query, status, offset, limit }: TermQuery): UseQueryResult<FoundTerms> {
  return useFollowing(['terms', query, status, offset, limit], (api) =>
    reply(api.terms.$get({ query: { query, status, offset: `${offset}`, limit: `${limit}` } })),
  );
}

/** The terms in a source text. Another text's are never shown meanwhile. */
export function useRecognisedTerms({ direction }: MemoryView, source: Segment): RecognisedTerm[] | undefined {
  const api = useApi();
  const { version } = useMemory().models;
  return useQuery({
    queryKey: ['recognised terms', source.text, direction, version],
    queryFn: () => reply(api['term-matches'].$post({ json: { view: { direction }, source } })),
    placeholderData: (last, query) => (query?.queryKey[1] === source.text ? last : undefined),
  }).data;
}

export function useAddTerm(): UseMutationResult<Term, Error, NewTerm> {
  return useRecorded((api, json: NewTerm) => reply(api.terms.$post({ json })));
}

export function useEditTerm(): UseMutationResult<Term, Error, Term> {
  return useRecorded((api, { id, ...json }: Term) => reply(api.terms[':id'].$patch({ param: { id: `${id}` }, json })));
}

/** Adds a candidate as it is, and offers to undo that. */
export function useAcceptTerm(): UseMutationResult<{ change: number }, Error, TermPair> {
  return useUndoable(
    async (api, { source, target }) => ({ change: await changeMadeBy(api.terms.$post({ json: { source, target } })) }),
    (_, { target }) => `Added the term “${target}”.`,
  );
}

/** Forbids a translation, and offers to undo that. */
export function useForbidTerm(): UseMutationResult<{ change: number }, Error, TermPair> {
  return useUndoable(
    async (api, pair) => ({ change: await changeMadeBy(api.terms.$post({ json: { ...pair, status: 'forbidden' } })) }),
    (_, { source, target }) => `“${target}” is forbidden for “${source}”. It is listed under Terms.`,
  );
}

export function useDeleteTerm(): UseMutationResult<{ change: number }, Error, Term> {
  return useUndoable(
    async (api, { id }) => ({ change: await changeMadeBy(api.terms[':id'].$delete({ param: { id: `${id}` } })) }),
    (_, { target }) => `Deleted the term “${target}”.`,
  );
}

const RULINGS = 'term rulings';

export function useTermCandidates(): UseQueryResult<TermCandidate[]> {
  return useFollowing([RULINGS, 'open'], (api) => reply(api['term-candidates'].$get()));
}

export function useRejectedTerms(): UseQueryResult<TermPair[]> {
  return useFollowing([RULINGS, 'rejected'], (api) => reply(api['rejected-terms'].$get()));
}

export function useRejectTerm(): UseMutationResult<unknown, Error, TermPair & { rejected: boolean }> {
  return useRecorded((api, json) => reply(api['rejected-terms'].$put({ json })));
}
