import { type UseQueryResult, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import type { Formats } from '../../src-shared/formats.ts';
import { client, reply } from './client.ts';

const FORMATS = {
  queryKey: ['formats'],
  queryFn: (): Promise<Formats> => reply(client.formats.$get()),
  staleTime: Infinity,
};

/** The frame waits for this, so that `useFormats` never suspends. */
export function useFormatsQuery(): UseQueryResult<Formats> {
  return useQuery(FORMATS);
}

export function useFormats(): Formats {
  return useSuspenseQuery(FORMATS).data;
}

/** The names of the formats that are imported or translated, as in "TMX, XLIFF, PO". */
export function useFormatNames(use: 'imports' | 'documents'): string {
  return useFormats()
    [use].map(({ name }) => name)
    .join(', ');
}
