import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import type { SubtitleLimits } from '../../src-shared/length-limit.ts';
import type { Direction, JobPreview, JobSettings, TranslationJob } from '../../src-shared/translation-job.ts';
import { type Client, reply } from './client.ts';
import { jobListKey, segmentsKey } from './job-segments.ts';
import { useApi, useMemory } from './memory.ts';
import { setWindowJob, windowJob } from './window-memory.ts';

export type JobChange = Partial<Pick<TranslationJob, 'name' | 'settings' | 'position' | 'open'>> & {
  deadline?: number | null;
};

export interface NewDocuments {
  files: File[];
  /** Empty for the one that each file declares. */
  encoding: string;
  /** The target language to take from a Trados package, if not the one that fits. */
  language?: string;
  /** Whether the memories of packages become read-only collections. */
  memories?: boolean;
}

export interface NewJob extends NewDocuments, Pick<JobSettings, 'machineTranslation'> {
  /** By default the one that fits the files. */
  direction?: Direction;
  name?: string;
}

/**
 * The jobs as they were when the user last came to this window or changed one. `open` is this window's own: it starts
 * as the memory has it, and does not follow other windows.
 */
export function useTranslationJobs(): UseQueryResult<TranslationJob[]> {
  const api = useApi();
  const { key } = useMemory();
  async function queryFn(): Promise<TranslationJob[]> {
    const jobs = await reply(api['translation-jobs'].$get());
    const shown = windowJob(key) ?? jobs.find(({ open }) => open)?.id ?? 0;
    setWindowJob(key, shown);
    return jobs.map((job) => ({ ...job, open: job.id === shown }));
  }
  const list = useQuery({ queryKey: jobListKey(key), queryFn, staleTime: 0 });
  const { refetch } = list;
  useEffect(() => {
    const follow = (): void => void refetch({ cancelRefetch: false });
    window.addEventListener('focus', follow);
    return () => window.removeEventListener('focus', follow);
  }, [refetch]);
  return list;
}

/** A request that ends once the list shows its effect, and the segments of the job `recut` too. */
export function useJobRequest<Result, Input = void>(
  request: (api: Client, input: Input) => Promise<Result>,
  recut?: (input: Input) => number | false | undefined,
): UseMutationResult<Result, Error, Input> {
  const api = useApi();
  const { key } = useMemory();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (input) => request(api, input),
    async onSuccess(_, input) {
      const job = recut?.(input);
      if (job) await queries.invalidateQueries({ queryKey: segmentsKey(key, job) });
      await queries.invalidateQueries({ queryKey: jobListKey(key) });
    },
  });
}

export function uploadOf(files: File[]): { init: RequestInit } {
  const body = new FormData();
  for (const file of files) body.append('file', file);
  return { init: { body } };
}

/** The window puts a path into a file's name only if the file is from a folder. */
export function readingQuery(encoding: string): { encoding?: string; folder: string } {
  return { encoding: encoding || undefined, folder: 'true' };
}

/** Tells a file that was chosen again after a change from its earlier self. */
export const fileKey = ({ name, size, lastModified }: File): string => `${name} ${size} ${lastModified}`;

/** What the files would bring to a job. */
export function useJobPreview(
  { files, encoding, language }: NewDocuments,
  direction?: Direction,
): UseQueryResult<JobPreview> {
  const api = useApi();
  const query = { direction, language, ...readingQuery(encoding) };
  return useQuery({
    queryKey: ['document-previews', useMemory().key, files.map(fileKey), query],
    queryFn: () => reply(api['job-previews'].$post({ query }, uploadOf(files))),
    gcTime: 0,
  });
}

/** The new job is the open one. */
export function useCreateJob(): UseMutationResult<TranslationJob, Error, NewJob> {
  const { key } = useMemory();
  return useJobRequest(async (api, { files, encoding, machineTranslation, memories = false, ...rest }: NewJob) => {
    const flags = { machineTranslation: `${machineTranslation}`, memories: `${memories}` };
    const query = { ...rest, ...flags, ...readingQuery(encoding) };
    const job = await reply(api['translation-jobs'].$post({ query }, uploadOf(files)));
    setWindowJob(key, job.id);
    return job;
  });
}

export function useChangeJob(job: TranslationJob): UseMutationResult<TranslationJob, Error, JobChange> {
  const { key } = useMemory();
  return useJobRequest(
    async (api, json: JobChange) => {
      const changed = await reply(api['translation-jobs'][':id'].$patch({ param: { id: `${job.id}` }, json }));
      if (json.open !== undefined) setWindowJob(key, json.open ? job.id : 0);
      return changed;
    },
    ({ settings }) => settings && settings.direction !== job.settings.direction && job.id,
  );
}

export function useDeleteJob(job: TranslationJob): UseMutationResult<unknown, Error, void> {
  return useJobRequest((api) => reply(api['translation-jobs'][':id'].$delete({ param: { id: `${job.id}` } })));
}

export function useAddDocuments(): UseMutationResult<TranslationJob, Error, NewDocuments & { job: number }> {
  return useJobRequest(
    (api, { job, files, encoding, language, memories = false }: NewDocuments & { job: number }) => {
      const query = { ...readingQuery(encoding), language, memories: `${memories}` };
      const request = { param: { id: `${job}` }, query };
      return reply(api['translation-jobs'][':id'].documents.$post(request, uploadOf(files)));
    },
    ({ job }) => job,
  );
}

export function useRemoveDocument(job: TranslationJob): UseMutationResult<TranslationJob, Error, number> {
  return useJobRequest(
    (api, document: number) => {
      const param = { id: `${job.id}`, document: `${document}` };
      return reply(api['translation-jobs'][':id'].documents[':document'].$delete({ param }));
    },
    () => job.id,
  );
}

export function useSubtitleLimits(): UseQueryResult<Partial<SubtitleLimits>> {
  const api = useApi();
  return useQuery({ queryKey: ['subtitle-limits'], queryFn: () => reply(api['subtitle-limits'].$get()), gcTime: 0 });
}

export function useSaveSubtitleLimits(job: TranslationJob): UseMutationResult<unknown, Error, Partial<SubtitleLimits>> {
  const api = useApi();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (json) => reply(api['subtitle-limits'].$put({ json })),
    onSuccess: () => queries.invalidateQueries({ queryKey: ['draft qa', job.id] }),
  });
}

export function useSentenceExceptions(): UseQueryResult<string[]> {
  const api = useApi();
  const queryFn = (): Promise<string[]> => reply(api['sentence-exceptions'].$get());
  return useQuery({ queryKey: ['sentence-exceptions'], queryFn, gcTime: 0 });
}

/** Paragraphs that nobody has worked on are cut anew. */
export function useSaveSentenceExceptions(job: TranslationJob): UseMutationResult<unknown, Error, string[]> {
  return useJobRequest(
    (api, json: string[]) => reply(api['sentence-exceptions'].$put({ json })),
    () => job.id,
  );
}
