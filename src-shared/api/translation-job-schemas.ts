import { z } from 'zod';
import { CATEGORIES, MAX_RATE_WEIGHT } from '../analysis.ts';
import { CONTEXT_RATE, LEAST_MATCH } from '../job-match.ts';
import { ENGINE_NAMES } from '../suggestion.ts';
import { MAX_NOTE_LENGTH, SEGMENT_ORIGINS, SEGMENT_STATUSES } from '../translation-job.ts';
import { MAX_JOB_NAME_LENGTH } from './protocol.ts';
import { direction, idParameter, segment } from './schemas.ts';

const MAX_EXCEPTIONS = 2000;

const id = z.int().min(1);
const name = z.string().trim().min(1, 'A job needs a name').max(MAX_JOB_NAME_LENGTH);

export const segmentParameter = idParameter.extend({ segment: idParameter.shape.id });
export const documentParameter = idParameter.extend({ document: idParameter.shape.id });

export const jobSettings = z.object({
  direction,
  machineTranslation: z.boolean(),
  collections: z.array(id).optional(),
  receiving: id.optional(),
  propagate: z.boolean(),
});

export const documentOptions = z.object({ encoding: z.string().optional() });

export const readingOptions = documentOptions.extend({ direction: direction.default('forward') });

export const newJobOptions = readingOptions.extend({
  name: name.optional(),
  machineTranslation: z.stringbool().default(true),
});

export const jobChange = z.object({ name, settings: jobSettings, position: id, open: z.boolean() }).partial();

const segmentState = z
  .object({
    target: segment,
    status: z.enum(SEGMENT_STATUSES),
    origin: z.enum(SEGMENT_ORIGINS).nullable(),
    match: z.int().min(0).max(CONTEXT_RATE).nullable(),
    locked: z.boolean(),
    note: z.string().max(MAX_NOTE_LENGTH).nullable(),
  })
  .partial();

export const segmentChanges = z.object({ segments: z.array(segmentState.extend({ id })) });

export const confirmation = segmentState
  .pick({ target: true, origin: true, match: true })
  .extend({ status: z.enum(['confirmed', 'reviewed']).default('confirmed'), propagate: z.boolean().optional() });

export const splitRequest = z.object({ at: z.int().min(0), id: id.optional() });

export const sentenceExceptions = z.array(z.string().trim().min(1).max(100)).max(MAX_EXCEPTIONS);

export const rateWeights = z.record(z.enum(CATEGORIES), z.number().min(0).max(MAX_RATE_WEIGHT));

const score = z.int().min(LEAST_MATCH).max(CONTEXT_RATE);

export const pretranslationPlan = z
  .object({ min: score, engine: z.enum(ENGINE_NAMES), confirm: score })
  .partial()
  .refine(({ min, engine }) => min ?? engine, 'Give the least match to take, an engine, or both');

export const exportChoice = z.object({ document: idParameter.shape.id.optional() });

export const exportOrder = exportChoice.extend({
  format: z.enum(['original', 'tmx']).default('original'),
  force: z.stringbool().default(false),
});
