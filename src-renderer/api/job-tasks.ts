import { type UseMutationResult, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Prices, RateWeights } from '../../src-shared/analysis.ts';
import type { ExportCheck, PretranslationPlan } from '../../src-shared/translation-job.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import { reply } from './client.ts';
import { download } from './download.ts';
import { segmentsKey } from './job-segments.ts';
import { isUnderWay, useApi, useChange, useMemory } from './memory.ts';

/** An activity that a dialog starts and follows. */
export interface Run<Input> {
  start(input: Input): void;
  isStarting: boolean;
  /** As it stands now. */
  status?: Activity;
  error: Error | null;
}

function useRun<Input>(starting: UseMutationResult<Activity, Error, Input>): Run<Input> {
  const status = useMemory().jobs.find(({ id }) => id === starting.data?.id) ?? starting.data;
  const error = starting.error ?? (status?.error ? new Error(status.error) : null);
  return { start: starting.mutate, isStarting: starting.isPending, status, error };
}

export function useAnalysisRun(job: number, changed = false): Run<void> {
  const request = { param: { id: `${job}` }, query: { changed: `${changed}` } };
  return useRun(useChange((api) => reply(api['translation-jobs'][':id'].analysis.$post(request))));
}

/** Finds the examples that a job's suggestions rest on. */
export function useFeedingRun(): Run<number> {
  return useRun(
    useChange((api, job: number) => reply(api['translation-jobs'][':id'].feeding.$post({ param: { id: `${job}` } }))),
  );
}

export function usePretranslationRun(job: number): Run<PretranslationPlan> {
  return useRun(
    useChange((api, json: PretranslationPlan) =>
      reply(api['translation-jobs'][':id'].pretranslation.$post({ param: { id: `${job}` }, json })),
    ),
  );
}

/** The last pre-translation that has ended while the caller was there. The job's segments are then fetched anew. */
export function useEndedPretranslation(job: number): Activity | undefined {
  const { key, jobs: activities } = useMemory();
  const queries = useQueryClient();
  const last = activities.findLast((status) => status.kind === 'pretranslate' && !isUnderWay(status));
  const [earlier] = useState(last?.id);
  const ended = last?.id === earlier ? undefined : last;
  const refresh = useEffectEvent(() => queries.invalidateQueries({ queryKey: segmentsKey(key, job) }));
  const id = ended?.id;
  useEffect(() => {
    if (id !== undefined) void refresh();
  }, [id]);
  return ended;
}

/** What a quote is worked out from. */
export interface Rates {
  weights: RateWeights;
  prices: Prices;
}

export function useRates(): UseQueryResult<Rates> {
  const api = useApi();
  const queryFn = async (): Promise<Rates> => ({
    weights: await reply(api['rate-weights'].$get()),
    prices: await reply(api.prices.$get()),
  });
  return useQuery({ queryKey: ['rates'], queryFn, gcTime: 0 });
}

/** Stores the rates, and then saves the analysis `exported`, if one is given, as a table. */
export function useSaveRates(): UseMutationResult<void, Error, Rates & { exported?: Activity }> {
  return useChange(async (api, { weights, prices, exported }) => {
    await Promise.all([reply(api['rate-weights'].$put({ json: weights })), reply(api.prices.$put({ json: prices }))]);
    if (exported) await download(api.analyses[':id'].export.$get({ param: { id: `${exported.id}` } }));
  });
}

export function useExportCheck(job: number, document?: number): UseQueryResult<ExportCheck> {
  const api = useApi();
  const request = { param: { id: `${job}` }, query: { document: document?.toString() } };
  return useQuery({
    queryKey: ['export-check', job, document],
    queryFn: () => reply(api['translation-jobs'][':id']['export-check'].$get(request)),
    gcTime: 0,
  });
}

export interface ExportOrder {
  document?: number;
  format: 'original' | 'tmx';
  /** Set once the user has seen the findings. */
  force: boolean;
}

/** Gives the name of the download. */
export function useExportJob(job: number): UseMutationResult<string, Error, ExportOrder> {
  return useChange((api, { document, format, force }: ExportOrder) => {
    const query = { document: document?.toString(), format, force: `${force}` };
    return download(api['translation-jobs'][':id'].export.$get({ param: { id: `${job}` }, query }));
  });
}
