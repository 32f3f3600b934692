import { useQueryClient, useSuspenseQuery } from '@tanstack/react-query';
import type { Preferences } from '../../src-shared/api/schemas.ts';
import { useToast } from '../components/toast.tsx';
import { client, reply } from './client.ts';

const PREFERENCES = ['preferences'];

/** Like `useState`, for a setting that outlasts the launch. */
export function usePreference<Name extends keyof Preferences>(
  name: Name,
): [Preferences[Name], (value: Preferences[Name]) => void] {
  const queries = useQueryClient();
  const toast = useToast();
  const { data } = useSuspenseQuery({
    queryKey: PREFERENCES,
    queryFn: (): Promise<Preferences> => reply(client.preferences.$get()),
  });
  function set(value: Preferences[Name]): void {
    queries.setQueryData(PREFERENCES, { ...data, [name]: value });
    reply(client.preferences.$patch({ json: { [name]: value } })).catch(({ message }) => toast({ message }));
  }
  return [data[name], set];
}
