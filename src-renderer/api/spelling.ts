import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import type { Segment } from '../../src-shared/segment.ts';
import type { SpellingDictionary, SpellingReport } from '../../src-shared/spelling.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { type MemoryView, viewOf } from '../../src-shared/view.ts';
import { client, reply } from './client.ts';
import { useApi, useMemory } from './memory.ts';

const SPELLING = 'spelling';

/** A report says which text it is for, since the last one stays while a new one is on its way. */
export function useSpellingReport(
  direction: Direction,
  source: Segment,
  target: Segment,
): UseQueryResult<SpellingReport & { text: string }> {
  const api = useApi();
  const { version } = useMemory().models;
  const json = { view: { direction }, source, target };
  return useQuery({
    queryKey: [SPELLING, version, json],
    queryFn: async () => ({ ...(await reply(api.spelling.$post({ json }))), text: target.text }),
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
}

export function useCorrections(view: MemoryView, word: string): UseQueryResult<string[]> {
  const api = useApi();
  const json = { view: viewOf(view), word };
  return useQuery({
    queryKey: [SPELLING, 'corrections', json],
    queryFn: () => reply(api.spelling.corrections.$post({ json })),
    gcTime: 0,
  });
}

export function useOwnWords(language: string): UseQueryResult<string[]> {
  return useQuery({
    queryKey: [SPELLING, 'words', language],
    queryFn: () => reply(client.spelling.words.$get({ query: { language } })),
  });
}

export function useDictionaries(): UseQueryResult<SpellingDictionary[]> {
  return useQuery({
    queryKey: [SPELLING, 'dictionaries'],
    queryFn: () => reply(client.spelling.dictionaries.$get()),
    staleTime: 0,
  });
}

function useSpellingChange<Input, Result>(
  mutationFn: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  const queries = useQueryClient();
  return useMutation({ mutationFn, onSettled: () => queries.invalidateQueries({ queryKey: [SPELLING] }) });
}

export function useListWord(language: string): UseMutationResult<unknown, Error, { word: string; listed: boolean }> {
  return useSpellingChange((change) => reply(client.spelling.words.$put({ json: { language, ...change } })));
}

export function useImportDictionary(language: string): UseMutationResult<SpellingDictionary[], Error, File[]> {
  return useSpellingChange((files) => {
    const body = new FormData();
    for (const file of files) body.append('file', file);
    return reply(client.spelling.dictionaries.$post({ query: { language } }, { init: { body } }));
  });
}

export function useRemoveDictionary(): UseMutationResult<unknown, Error, string> {
  return useSpellingChange((name) => reply(client.spelling.dictionaries[':name'].$delete({ param: { name } })));
}
