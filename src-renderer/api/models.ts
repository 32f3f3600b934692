import type { UseQueryResult } from '@tanstack/react-query';
import type {
  AlignmentComparison,
  Completion,
  DictionaryEntry,
  ExampleToAlign,
  LanguageSide,
  ModelReport,
} from '../../src-shared/models.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useMemory } from './memory.ts';

export function useModelReport(): UseQueryResult<ModelReport> {
  return useFollowing(['models'], (api) => reply(api.models.$get()));
}

export function useCompletions(side: LanguageSide, prefix: string): UseQueryResult<Completions> {
  return useFollowing(['completions', side, prefix], async (api) => ({
    side,
    prefix,
    words: await reply(api.dictionary.words.$get({ query: { side, prefix } })),
  }));
}

/** They say what they answer, since they may be for an earlier question. */
interface Completions {
  side: LanguageSide;
  prefix: string;
  words: Completion[];
}

export function useEntry(side: LanguageSide, word: string): UseQueryResult<DictionaryEntry> {
  return useFollowing(['entry', side, word], (api) => reply(api.dictionary.entry.$get({ query: { side, word } })));
}

export function useFoundExamples(words: string, corrected: boolean): UseQueryResult<ExampleToAlign[]> {
  const query = { words, corrected: `${corrected}` };
  return useFollowing(['found', query], (api) => reply(api.alignments.$get({ query })));
}

export function useAlignment(id: number): UseQueryResult<AlignmentComparison> {
  const lastRival = useMemory().jobs.findLast(({ kind, state }) => kind === 'align' && state === 'done');
  return useFollowing(['alignment', id, lastRival?.id], (api) =>
    reply(api.alignments[':id'].$get({ param: { id: `${id}` } })),
  );
}
