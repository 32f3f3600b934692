import { type UseQueryResult, useQuery, useQueryClient, useSuspenseQuery } from '@tanstack/react-query';
import type { Preferences } from '../../src-shared/api/schemas.ts';
import { useToast } from '../components/toast.tsx';
import { client, reply } from './client.ts';

const PREFERENCES = {
  queryKey: ['preferences'],
  queryFn: (): Promise<Preferences> => reply(client.preferences.$get()),
};

/** The frame waits for this, so that `usePreference` never suspends, which would hold the first paint back for 300 ms. */
export function usePreferences(): UseQueryResult<Preferences> {
  return useQuery(PREFERENCES);
}

/** Like `useState`, for a setting that outlasts the launch. */
export function usePreference<Name extends keyof Preferences>(
  name: Name,
): [Preferences[Name], (value: Preferences[Name]) => void] {
  const queries = useQueryClient();
  const toast = useToast();
  const { data } = useSuspenseQuery(PREFERENCES);
  function set(value: Preferences[Name]): void {
    queries.setQueryData(PREFERENCES.queryKey, { ...data, [name]: value });
    reply(client.preferences.$patch({ json: { [name]: value } })).catch(({ message }) => toast({ message }));
  }
  return [data[name], set];
}
