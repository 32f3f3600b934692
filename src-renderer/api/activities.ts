import { skipToken, type UseMutationResult, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Activity, ActivityKind, ActivityResults } from '../../src-shared/workspace.ts';
import { reply } from './client.ts';
import { useApi, useChange, useMemory } from './memory.ts';

export function useCancelActivity(): UseMutationResult<unknown, Error, Activity> {
  return useChange((api, { id }: Activity) => reply(api.jobs[':id'].cancel.$post({ param: { id: `${id}` } })));
}

/** Fetches what an activity of this kind left, once it is done. */
export function useActivityResult<Kind extends ActivityKind>(
  kind: Kind,
  activity?: Activity,
): UseQueryResult<ActivityResults[Kind]> {
  const api = useApi();
  const fetchResult = async (): Promise<ActivityResults[Kind]> => {
    const outcome: unknown = await reply(api.jobs[':id'].$get({ param: { id: `${activity?.id}` } }));
    return (outcome as { result: ActivityResults[Kind] }).result;
  };
  return useQuery({
    queryKey: ['activity', useMemory().key, kind, activity?.id],
    queryFn: activity?.state === 'done' ? fetchResult : skipToken,
  });
}

/** The last activity of a kind that was started, or the last that is in this state. */
export function useLatestActivity(kind: ActivityKind, state?: Activity['state']): Activity | undefined {
  return useMemory().jobs.findLast(
    (activity) => activity.kind === kind && activity.state === (state ?? activity.state),
  );
}
