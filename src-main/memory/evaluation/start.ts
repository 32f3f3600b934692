import type { z } from 'zod';
import type { evaluationOptions } from '../../../src-shared/api/schemas.ts';
import { UserError } from '../../../src-shared/errors.ts';
import type { EvaluationRequest } from '../../../src-shared/evaluation.ts';
import type { Activity } from '../../../src-shared/workspace.ts';
import type { Uploads } from '../../background/upload.ts';
import type { OpenMemory } from '../open-memory.ts';
import { EVALUATING } from './evaluate.ts';
import { readUploadedTrial } from './uploaded-test.ts';

type Options = Omit<z.output<typeof evaluationOptions>, 'outside'> & Pick<EvaluationRequest, 'outside'>;

/** Starts an evaluation in the background, which saves its run. */
export async function startEvaluation(
  open: OpenMemory,
  { engines, size, seed, name, again, systems: names = [], outside, ...options }: Options,
  uploads?: Uploads,
): Promise<Activity> {
  const { runs, languages } = open.store;
  if (names.length > 0 && !uploads) throw new UserError('invalid', 'Send a file for each system.');
  const earlier = again === undefined ? undefined : runs.get(again);
  const given = uploads && (await readUploadedTrial(uploads, languages, { ...options, names, again: earlier }));
  const save = name ?? `Run ${(runs.list()[0]?.id ?? 0) + 1}`;
  const input = { engines, size, seed, again, save, outside, direction: earlier?.direction, ...given };
  return open.activities.start({ work: EVALUATING, title: 'Evaluating', input });
}
