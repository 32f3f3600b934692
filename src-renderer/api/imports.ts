import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { PastImport } from '../../src-shared/import.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useApi, useMemory } from './memory.ts';

export function usePastImports(): UseQueryResult<PastImport[]> {
  return useFollowing(['imports'], (api) => reply(api.imports.$get()));
}

export function useInstalledCatalogs(): UseQueryResult<{ files: number; bytes: number }> {
  const api = useApi();
  const queryKey = ['installed catalogs', useMemory().key];
  return useQuery({ queryKey, queryFn: () => reply(api['installed-catalogs'].$get()) });
}
