import { notifyManager, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { TranslationJob } from '../../../../../src-shared/translation-job.ts';
import { reply } from '../../../../api/client.ts';
import { segmentsKey, useSegmentRequests } from '../../../../api/job-segments.ts';
import { STATUS, useApi, useMemory } from '../../../../api/memory.ts';
import { useToast } from '../../../../components/toast.tsx';
import type { Backend } from './backend.ts';
import { reload } from './reloading.ts';
import { Session } from './session.ts';

function useBackend(job: number): Backend {
  const requests = useSegmentRequests(job);
  const api = useApi();
  const queries = useQueryClient();
  return {
    ...requests,
    confirm: ({ id, target, status, origin = null, match = null }, propagate) =>
      requests.confirm({ id, target, origin, match, propagate, status: status === 'reviewed' ? status : 'confirmed' }),
    check: ({ id, target }) =>
      reply(api['translation-jobs'][':id'].qa.$post({ param: { id: `${job}` }, json: { segment: id, target } })),
    async refresh() {
      await queries.refetchQueries({ queryKey: STATUS }, { cancelRefetch: false });
      await new Promise<void>((resolve) => notifyManager.schedule(resolve));
    },
  };
}

/** Loads the job. There is no session for a job without segments. It follows changes that the server makes to many. */
export function useSession(job: TranslationJob): { session?: Session; error: Error | null } {
  const backend = useBackend(job.id);
  const toast = useToast();
  const [session, setSession] = useState<Session>();
  const { error } = useQuery({
    queryKey: segmentsKey(useMemory().key, job.id),
    async queryFn() {
      if (session) await reload(session, 'the pre-translation');
      else {
        const segments = await backend.load();
        if (segments.length > 0) setSession(new Session(segments, job.position, backend, toast));
      }
      return true;
    },
    gcTime: 0,
  });
  useEffect(() => (session ? saveOnLeaving(session) : undefined), [session]);
  return { session, error };
}

function saveOnLeaving({ outbox }: Session): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener('blur', () => outbox.flush(), { signal });
  window.addEventListener('beforeunload', (event) => outbox.fitsLastPost || event.preventDefault(), { signal });
  window.addEventListener('pagehide', () => outbox.lastPost(), { signal });
  return () => {
    listening.abort();
    void outbox.flush();
  };
}
