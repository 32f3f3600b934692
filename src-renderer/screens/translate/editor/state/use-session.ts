import { notifyManager, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { TranslationJob } from '../../../../../src-shared/translation-job.ts';
import { reply } from '../../../../api/client.ts';
import { segmentsKey, useSegmentRequests } from '../../../../api/job-segments.ts';
import { STATUS, useApi, useMemory } from '../../../../api/memory.ts';
import { useToast } from '../../../../components/toast.tsx';
import type { Backend } from './backend.ts';
import { Session } from './session.ts';

/** How often a window that can be seen asks what other windows have done. */
const FOLLOW_MS = 1000;

function useBackend(job: number): Backend {
  const requests = useSegmentRequests(job);
  const api = useApi();
  const queries = useQueryClient();
  return {
    ...requests,
    check: ({ id, target }) =>
      reply(api['translation-jobs'][':id'].qa.$post({ param: { id: `${job}` }, json: { segment: id, target } })),
    async refresh() {
      await queries.refetchQueries({ queryKey: STATUS }, { cancelRefetch: false });
      await new Promise<void>((resolve) => notifyManager.schedule(resolve));
    },
  };
}

/** Loads the job. There is no session for a job without segments. It follows changes that are made elsewhere. */
export function useSession(job: TranslationJob): { session?: Session; error: Error | null } {
  const backend = useBackend(job.id);
  const toast = useToast();
  const [session, setSession] = useState<Session>();
  const { error } = useQuery({
    queryKey: segmentsKey(useMemory().key, job.id),
    async queryFn() {
      if (session) await session.follower.takePretranslation();
      else {
        const whole = await backend.news();
        if (whole.count > 0) setSession(new Session(whole, job.position, backend, toast));
      }
      return true;
    },
    gcTime: 0,
  });
  useEffect(() => (session ? keepInStep(session) : undefined), [session]);
  return { session, error };
}

function keepInStep({ outbox }: Session): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const follow = (): unknown => document.hidden || outbox.follow();
  const timer = setInterval(follow, FOLLOW_MS);
  window.addEventListener('focus', follow, { signal });
  document.addEventListener('visibilitychange', follow, { signal });
  window.addEventListener('blur', () => outbox.flush(), { signal });
  window.addEventListener('beforeunload', (event) => outbox.fitsLastPost || event.preventDefault(), { signal });
  window.addEventListener('pagehide', () => outbox.lastPost(), { signal });
  return () => {
    clearInterval(timer);
    listening.abort();
    void outbox.flush();
  };
}
