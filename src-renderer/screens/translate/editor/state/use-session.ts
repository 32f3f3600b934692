import { notifyManager, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { TranslationJob } from '../../../../../src-shared/translation-job.ts';
import { reply } from '../../../../api/client.ts';
import { segmentsKey, useSegmentRequests } from '../../../../api/job-segments.ts';
import { STATUS, useApi, useMemory } from '../../../../api/memory.ts';
import { useToast } from '../../../../components/toast.tsx';
import { sendLeftOver, UnsentKeeper } from '../../../../drafts/unsent-keeper.ts';
import { drafts } from '../../../../drafts/use-draft.ts';
import { answered } from '../../suggestions/use-answers.ts';
import type { Backend } from './backend.ts';
import { Session } from './session.ts';

/** How often a window that can be seen asks what other windows have done. */
const FOLLOW_MS = 1000;
/** How long the rest of the screen waits at most for the suggestions that follow a confirmation. */
const PRECEDENCE_MS = 500;

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function useBackend(job: number): Backend {
  const requests = useSegmentRequests(job);
  const api = useApi();
  const queries = useQueryClient();
  return {
    ...requests,
    check: ({ id, target }) =>
      reply(api['translation-jobs'][':id'].qa.$post({ param: { id: `${job}` }, json: { segment: id, target } })),
    async refresh() {
      // The suggestions are asked for as the screen is drawn.
      await pause(0);
      await Promise.race([answered(queries), pause(PRECEDENCE_MS)]);
      await queries.invalidateQueries({ queryKey: STATUS });
      await new Promise<void>((resolve) => notifyManager.schedule(resolve));
    },
  };
}

/** Loads the job. There is no session for a job without segments. It follows changes that are made elsewhere. */
export function useSession(job: TranslationJob): { session?: Session; error: Error | null } {
  const backend = useBackend(job.id);
  const toast = useToast();
  const memory = useMemory().key;
  const [{ session, keeper }, setLoaded] = useState<{ session?: Session; keeper?: UnsentKeeper }>({});
  const { error } = useQuery({
    queryKey: segmentsKey(memory, job.id),
    async queryFn() {
      if (session) await session.follower.takePretranslation();
      else {
        await sendLeftOver(memory, toast);
        const whole = await backend.news();
        if (whole.count === 0) return true;
        const session = new Session(whole, job.position, backend, toast);
        const keeper = new UnsentKeeper(memory, job, session.outbox);
        session.subscribe(keeper.follow);
        setLoaded({ session, keeper });
      }
      return true;
    },
    gcTime: 0,
  });
  useEffect(() => session && keeper && keepInStep(session, keeper), [session, keeper]);
  return { session, error };
}

function keepInStep({ outbox }: Session, keeper: UnsentKeeper): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const follow = (): unknown => document.hidden || outbox.follow();
  const timer = setInterval(follow, FOLLOW_MS);
  window.addEventListener('focus', follow, { signal });
  document.addEventListener('visibilitychange', follow, { signal });
  window.addEventListener('blur', () => outbox.flush(), { signal });
  function beforeLeaving(event: Event): void {
    keeper.keep();
    // A server that answers is worth waiting for. One that does not may need this page to be loaded anew.
    if (!outbox.fitsLastPost && !(outbox.error && drafts.isKept)) event.preventDefault();
  }
  window.addEventListener('beforeunload', beforeLeaving, { signal });
  window.addEventListener('pagehide', () => outbox.lastPost(), { signal });
  return () => {
    clearInterval(timer);
    listening.abort();
    void outbox.flush();
  };
}
