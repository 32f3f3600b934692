import { skipToken, type UseMutationResult, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { JobKind, JobResults, JobStatus } from '../../src-shared/workspace.ts';
import { reply } from './client.ts';
import { useApi, useChange, useMemory } from './memory.ts';

export function useCancelJob(): UseMutationResult<unknown, Error, JobStatus> {
  return useChange((api, { id }: JobStatus) => reply(api.jobs[':id'].cancel.$post({ param: { id: `${id}` } })));
}

/** Fetches what a job of this kind left, once it is done. */
export function useJobResult<Kind extends JobKind>(kind: Kind, job?: JobStatus): UseQueryResult<JobResults[Kind]> {
  const api = useApi();
  const fetchResult = async (): Promise<JobResults[Kind]> => {
    const outcome: unknown = await reply(api.jobs[':id'].$get({ param: { id: `${job?.id}` } }));
    return (outcome as { result: JobResults[Kind] }).result;
  };
  return useQuery({ queryKey: ['job', kind, job?.id], queryFn: job?.state === 'done' ? fetchResult : skipToken });
}

/** The last job of a kind that was started, or the last that is in this state. */
export function useLatestJob(kind: JobKind, state?: JobStatus['state']): JobStatus | undefined {
  return useMemory().jobs.findLast((job) => job.kind === kind && job.state === (state ?? job.state));
}
