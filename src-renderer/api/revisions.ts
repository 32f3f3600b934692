// Reviews of a job, and the versions of its documents.
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import type {
  DecisionOrder,
  DecisionReport,
  ReviewFinding,
  ReviewFormat,
  ReviewReport,
} from '../../src-shared/review.ts';
import type { DocumentUpdate } from '../../src-shared/translation-job.ts';
import { reply } from './client.ts';
import { download } from './download.ts';
import { useApi, useMemory } from './memory.ts';
import { uploadOf } from './translation-jobs.ts';

const reviewKey = (memory: string, job: number): unknown[] => ['review', memory, job];

/** They are fetched anew for each caller, since the job's segments may have changed. */
export function useReviewFindings(job: number): UseQueryResult<ReviewFinding[]> {
  const api = useApi();
  return useQuery({
    queryKey: reviewKey(useMemory().key, job),
    queryFn: () => reply(api['translation-jobs'][':id'].review.$get({ param: { id: `${job}` } })),
    staleTime: 0,
    gcTime: 0,
    refetchOnWindowFocus: true,
  });
}

/** Gives the name of the download. */
export function useSendForReview(
  job: number,
): UseMutationResult<string, Error, { format: ReviewFormat; document?: number }> {
  const api = useApi();
  return useMutation({
    mutationFn: ({ format, document }) => {
      const request = { param: { id: `${job}` }, query: { format, document: document?.toString() } };
      return download(api['translation-jobs'][':id'].review.export.$post(request));
    },
  });
}

export interface ReviewRequests {
  takeBack(file: File): Promise<ReviewReport>;
  decide(decisions: DecisionOrder[]): Promise<DecisionReport>;
  /** Ends once the findings on show are as they stand. */
  refresh(): Promise<void>;
}

export function useReviewRequests(job: number): ReviewRequests {
  const { review } = useApi()['translation-jobs'][':id'];
  const queryKey = reviewKey(useMemory().key, job);
  const queries = useQueryClient();
  const param = { id: `${job}` };
  return {
    takeBack: (file) => reply(review.$post({ param }, uploadOf([file]))),
    decide: (decisions) => reply(review.$patch({ param, json: { decisions } })),
    refresh: () => queries.invalidateQueries({ queryKey }),
  };
}

export interface VersionRequests {
  /** `encoding` is empty for the one that the file declares. */
  upload(document: number, file: File, encoding: string): Promise<DocumentUpdate>;
  returnTo(document: number, version: number): Promise<DocumentUpdate>;
}

export function useVersionRequests(job: number): VersionRequests {
  const route = useApi()['translation-jobs'][':id'].documents[':document'];
  const param = (document: number): { id: string; document: string } => ({ id: `${job}`, document: `${document}` });
  return {
    upload: (document, file, encoding) =>
      reply(
        route.versions.$post({ param: param(document), query: { encoding: encoding || undefined } }, uploadOf([file])),
      ),
    returnTo: (document, version) => reply(route.version.$put({ param: param(document), json: { version } })),
  };
}
