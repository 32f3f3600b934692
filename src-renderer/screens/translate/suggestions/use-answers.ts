import { type QueryClient, useQueries, useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import type { JobMatch } from '../../../../src-shared/job-match.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { viewOf } from '../../../../src-shared/view.ts';
import { type Client, reply } from '../../../api/client.ts';
import { useApi } from '../../../api/memory.ts';
import { usePreference } from '../../../api/preferences.ts';
import { useModelState } from '../../../api/view.ts';
import { type SourceOf, useEditor, useSelected } from '../editor/context.ts';
import type { Lane } from './lane.ts';
import { type Answers, type Composed, type Composer, composersAmong, withMatch } from './offers.ts';

type Asked = 'matches' | Composer;

const SUGGESTIONS = ['job suggestions'];

/** Ends when the active segment has its answers, or is no longer waiting for them. */
export async function answered(queries: QueryClient): Promise<void> {
  const asked = queries.getQueryCache().findAll({ queryKey: SUGGESTIONS, fetchStatus: 'fetching' });
  await Promise.allSettled(asked.filter(({ meta }) => meta?.isForActive).map(({ promise }) => promise));
}

function ask(
  api: Client,
  job: TranslationJob,
  { id, source, key }: SourceOf,
  asked: Asked,
): Promise<JobMatch[] | Composed | null> {
  const json = { view: viewOf(job.settings), source, place: { job: job.id, segment: id } };
  if (asked === 'repair') return reply(api['repaired-match'].$post({ json }));
  if (asked !== 'matches') return reply(api.suggestion.$post({ json: { ...json, engine: asked, key } }));
  const param = { id: `${job.id}`, segment: `${id}` };
  return reply(api['translation-jobs'][':id'].segments[':segment'].matches.$get({ param }));
}

/** The same object, for as long as its fields are the same. */
function useSteady<Fields extends object>(fields: Fields): Fields {
  const [kept, keep] = useState(fields);
  const names = Object.keys({ ...kept, ...fields }) as (keyof Fields)[];
  if (names.every((name) => kept[name] === fields[name])) return kept;
  keep(fields);
  return fields;
}

export interface Answered {
  answers: Answers;
  /** Whether the matches and the leading engines are there, which decide the top of the list. */
  isReady: boolean;
  /** Whether the matches are those of the memory as it stands. */
  hasFreshMatches: boolean;
  /** Whether all the answers are. */
  isFresh: boolean;
  error?: Error;
}

/**
 * The answers for a segment. Those for the segments `ahead` are fetched when the engine is free. After any change to the
 * memory all are asked for again, and until they come the old ones serve. An answer that comes ahead leaves the result
 * as it is, and so draws nothing while the user types.
 */
export function useAnswers(segment: SourceOf, ahead: SourceOf[], lane: Lane): Answered {
  const api = useApi();
  const { job, session } = useEditor();
  const { version: shown, canMatch, canTranslate } = useModelState(job.settings);
  const version = useSelected(({ taught }) => taught) ?? shown;
  const isLearning = useSelected(({ learning }) => learning > 0);
  const [engines] = usePreference('editorEngines');
  const kinds: Asked[] = [
    'matches',
    ...(job.settings.machineTranslation && canTranslate ? composersAmong(engines) : []),
  ];
  const questions = [segment, ...ahead].flatMap((each) =>
    kinds.map((asked) => ({ each, asked, name: JSON.stringify([job.id, job.settings, each.id, each.source, asked]) })),
  );

  const results = useQueries({
    queries: questions.map(({ each, asked, name }, at) => {
      // The active segment's questions go together, so that the engine does not stand idle while an answer is drawn.
      const rank = (): number => (each.id === session.activeId ? 0 : 1 + at);
      return {
        queryKey: [...SUGGESTIONS, version, name],
        meta: { isForActive: each === segment },
        queryFn: ({ signal }: { signal: AbortSignal }) => lane.run(() => ask(api, job, each, asked), rank, signal),
        // What is asked while a confirmation is on its way would have to be asked again.
        enabled: canMatch && !isLearning,
      };
    }),
  });

  // What still waits for its turn would be answered from a memory that is about to change.
  const queries = useQueryClient();
  useEffect(() => {
    if (isLearning) void queries.cancelQueries({ queryKey: SUGGESTIONS });
  }, [queries, isLearning]);

  const [latest] = useState(() => new Map<string, unknown>());
  const known = results.map(({ data }, at) => (data === undefined ? latest.get(questions[at].name) : data));
  useEffect(() => {
    latest.clear();
    for (const [at, { name }] of questions.entries()) latest.set(name, known[at]);
  });

  const own = results.slice(0, kinds.length);
  const leading = Math.max(1, composersAmong(engines.slice(0, withMatch(engines).indexOf('tm'))).length);
  const isReady = own.slice(0, 1 + leading).every(({ isError }, at) => isError || known[at] !== undefined);
  const hasFreshMatches = !isLearning && own[0].isSuccess;
  const isFresh = !isLearning && own.every(({ isPending }) => !isPending);
  const error = own.find((result) => result.error)?.error ?? undefined;
  const answers = useSteady<Answers>(Object.fromEntries(kinds.map((asked, at) => [asked, known[at]])));
  return useMemo(
    () => ({ answers, isReady, hasFreshMatches, isFresh, error }),
    [answers, isReady, hasFreshMatches, isFresh, error],
  );
}
