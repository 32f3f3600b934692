import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import type { CategoryDetails, CategorySummary, RulingRequest, StoredRuling } from '../../src-shared/categories.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useChange } from './memory.ts';

export function useFoundCategories(query: string): UseQueryResult<CategorySummary[]> {
  return useFollowing(['categories', query], (api) => reply(api.categories.$get({ query: { query } })));
}

export function useCategory(id: number): UseQueryResult<CategorySummary> {
  return useFollowing(['category', id], (api) => reply(api.categories[':id'].$get({ param: { id: `${id}` } })));
}

export function useCategoryDetails(id: number): UseQueryResult<CategoryDetails> {
  const param = { id: `${id}` };
  return useFollowing(['category details', id], (api) => reply(api.categories[':id'].details.$get({ param })));
}

export function useRulings(): UseQueryResult<StoredRuling[]> {
  return useFollowing(['category rulings'], (api) => reply(api['category-rulings'].$get()));
}

export function useAddRuling(id: number): UseMutationResult<StoredRuling, Error, RulingRequest> {
  const param = { id: `${id}` };
  return useChange((api, json: RulingRequest) => reply(api.categories[':id'].rulings.$post({ param, json })));
}

export function useUndoRuling(): UseMutationResult<unknown, Error, number> {
  return useChange((api, id: number) => reply(api['category-rulings'][':id'].$delete({ param: { id: `${id}` } })));
}
