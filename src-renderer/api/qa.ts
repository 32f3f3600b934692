import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import {
  type CheckedSegment,
  type Dismissal,
  type QaPattern,
  type QaReport,
  type QaWarning,
  spellingKey,
} from '../../src-shared/qa.ts';
import type { TranslationJob } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import { reply } from './client.ts';
import { download } from './download.ts';
import { useApi, useMemory } from './memory.ts';
import { useListWord } from './spelling.ts';

type Reported = QaReport['segments'][number];

/** Changes the segments of the job's last report, if there is one. */
export function useReportChange(job: number): (change: (segment: Reported) => Reported) => void {
  const queries = useQueryClient();
  const { key } = useMemory();
  return (change) =>
    queries.setQueryData<QaReport>(['qa', key, job], (old) => old && { ...old, segments: old.segments.map(change) });
}

/** The warnings of a segment as it is being typed. They replace its own in the job's report. */
export function useDraftWarnings(
  job: number,
  { id, source, target }: CheckedSegment,
): UseQueryResult<{ id: number; text: string; warnings: QaWarning[] }> {
  const api = useApi();
  const { version } = useMemory().models;
  const changeReport = useReportChange(job);
  return useQuery({
    queryKey: ['draft qa', job, id, source.text, target, version],
    async queryFn({ signal }) {
      const request = { param: { id: `${job}` }, json: { segment: id, target } };
      const warnings = await reply(api['translation-jobs'][':id'].qa.$post(request, { init: { signal } }));
      changeReport((segment) => (segment.id === id ? { ...segment, target, warnings } : segment));
      return { id, text: target.text, warnings };
    },
    // The other segments and the dismissals are not in the key.
    staleTime: 0,
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
}

/** Runs only on `refetch`. */
export function useJobReport(job: number): UseQueryResult<QaReport> {
  const api = useApi();
  const { key } = useMemory();
  return useQuery({
    queryKey: ['qa', key, job],
    queryFn: () => reply(api['translation-jobs'][':id'].qa.$get({ param: { id: `${job}` } })),
    enabled: false,
    gcTime: 0,
  });
}

export function useDismissal(
  job: number,
): UseMutationResult<unknown, Error, { warnings: Dismissal[]; dismissed: boolean }> {
  const api = useApi();
  const queries = useQueryClient();
  const changeReport = useReportChange(job);
  return useMutation({
    mutationFn: (json) => reply(api['translation-jobs'][':id'].qa.dismissals.$put({ param: { id: `${job}` }, json })),
    onSuccess(_, { warnings, dismissed }) {
      const named = new Set(warnings.map(({ segment, key }) => `${segment} ${key}`));
      changeReport((segment) => ({
        ...segment,
        warnings: segment.warnings.map((warning) =>
          named.has(`${segment.id} ${warning.key}`) ? { ...warning, dismissed: dismissed || undefined } : warning,
        ),
      }));
      return queries.invalidateQueries({ queryKey: ['draft qa', job] });
    },
  });
}

/** Adds a word to the user's own, which clears its warnings from the job's report. */
export function useKeepWord({ id, settings }: TranslationJob): UseMutationResult<unknown, Error, string> {
  const listing = useListWord(facing(settings.direction, useMemory().languages).target);
  const changeReport = useReportChange(id);
  return useMutation({
    mutationFn: (word) => listing.mutateAsync({ word, listed: true }),
    onSuccess: (_, word) =>
      changeReport((segment) => ({
        ...segment,
        warnings: segment.warnings.filter(({ key }) => key !== spellingKey(word)),
      })),
  });
}

/** A fresh report, for as long as it is shown. */
export function useFreshReport(job: number): UseQueryResult<QaReport> {
  const api = useApi();
  const queryFn = (): Promise<QaReport> => reply(api['translation-jobs'][':id'].qa.$get({ param: { id: `${job}` } }));
  return useQuery({ queryKey: ['fresh qa', useMemory().key, job], queryFn, gcTime: 0 });
}

/** Checks the job anew, once `saveDrafts` has ended, and saves the report. */
export function useExportQaReport(
  job: number,
  saveDrafts: () => Promise<unknown>,
): UseMutationResult<string, Error, void> {
  const route = useApi()['translation-jobs'][':id'].qa.export;
  return useMutation({ mutationFn: () => saveDrafts().then(() => download(route.$get({ param: { id: `${job}` } }))) });
}

export function useQaPatterns({ settings: { direction } }: TranslationJob): UseQueryResult<QaPattern[]> {
  const api = useApi();
  const queryFn = (): Promise<QaPattern[]> => reply(api['qa-patterns'].$get({ query: { direction } }));
  return useQuery({ queryKey: ['qa-patterns', direction], queryFn, gcTime: 0 });
}

export function useSaveQaPatterns({
  id,
  settings: { direction },
}: TranslationJob): UseMutationResult<unknown, Error, QaPattern[]> {
  const api = useApi();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (json) => reply(api['qa-patterns'].$put({ query: { direction }, json })),
    onSuccess: () => queries.invalidateQueries({ queryKey: ['draft qa', id] }),
  });
}
