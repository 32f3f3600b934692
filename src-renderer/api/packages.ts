import type { UseMutationResult } from '@tanstack/react-query';
import { useMutation } from '@tanstack/react-query';
import type { TranslationJob } from '../../src-shared/translation-job.ts';
import { reply } from './client.ts';
import { download } from './download.ts';
import { useApi } from './memory.ts';
import { useJobRequest } from './translation-jobs.ts';

/** One file of one of a job's packages. */
export type FileAddress = Record<'id' | 'package' | 'entry', string>;

/** Gives the name that it is saved under. */
export function useSavePackageFile(param: FileAddress): UseMutationResult<string, Error, void> {
  const api = useApi();
  const file = api['translation-jobs'][':id'].packages[':package'].files[':entry'];
  return useMutation({ mutationFn: () => download(file.$get({ param })) });
}

export function useAdoptMemory(param: FileAddress): UseMutationResult<TranslationJob, Error, void> {
  return useJobRequest((api) =>
    reply(api['translation-jobs'][':id'].packages[':package'].files[':entry'].import.$post({ param })),
  );
}
