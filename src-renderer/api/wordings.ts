import type { UseQueryResult } from '@tanstack/react-query';
import type { CountedWording, Rewording, RivalWordings } from '../../src-shared/wording.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useMemory } from './memory.ts';

export function useRivalWordings(): UseQueryResult<RivalWordings[]> {
  return useFollowing(['rival wordings'], (api) => reply(api.wordings.$get()), useMemory().models.canTranslate);
}

export function useWordings(phrase: string): UseQueryResult<CountedWording[]> {
  return useFollowing(['wordings', phrase], (api) => reply(api.wordings.counts.$post({ json: { phrase } })));
}

export function useRewordings(phrase: string, chosen: string, rivals: string[]): UseQueryResult<Rewording[]> {
  const json = { phrase, chosen, rivals };
  return useFollowing(['rewordings', json], (api) => reply(api.wordings.edits.$post({ json })));
}
