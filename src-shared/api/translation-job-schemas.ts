import { z } from 'zod';
import { CONTEXT_RATE } from '../job-match.ts';
import { MAX_NOTE_LENGTH, SEGMENT_ORIGINS, SEGMENT_STATUSES } from '../translation-job.ts';
import { direction, idParameter, segment } from './schemas.ts';

export const MAX_JOB_NAME_LENGTH = 255;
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

export const newJobOptions = documentOptions.extend({
  name: name.optional(),
  direction: direction.default('forward'),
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
