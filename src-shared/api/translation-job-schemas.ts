import { z } from 'zod';
import { CATEGORIES, MAX_PRICE, MAX_RATE_WEIGHT } from '../analysis.ts';
import { CONTEXT_RATE, LEAST_MATCH } from '../job-match.ts';
import { MAX_PATTERN_LENGTH, MAX_PATTERNS } from '../qa.ts';
import { DECISIONS, MAX_DECISIONS, REVIEW_FORMATS } from '../review.ts';
import { CHANGE_KINDS } from '../segment-change.ts';
import { ENGINE_NAMES } from '../suggestion.ts';
import { MAX_NOTE_LENGTH, SEGMENT_ORIGINS, SEGMENT_STATUSES } from '../translation-job.ts';
import { MAX_JOB_NAME_LENGTH } from './protocol.ts';
import { direction, idParameter, segment } from './schemas.ts';

const MAX_EXCEPTIONS = 2000;

const id = z.int().min(1);
const name = z.string().trim().min(1, 'A job needs a name').max(MAX_JOB_NAME_LENGTH);

export const segmentParameter = idParameter.extend({ segment: idParameter.shape.id });
export const documentParameter = idParameter.extend({ document: idParameter.shape.id });

const entry = z.coerce.number().int().min(0);
export const packageFileParameter = idParameter.extend({ package: idParameter.shape.id, entry });

export const lockedKeys = z.array(z.string().trim().min(1, 'A pattern needs a key, or a *').max(200)).max(200);

export const jobSettings = z.object({
  direction,
  machineTranslation: z.boolean(),
  collections: z.array(id).optional(),
  receiving: id.optional(),
  propagate: z.boolean(),
  lockedKeys: lockedKeys.optional(),
});

export const documentOptions = z.object({ encoding: z.string().optional() });

/** With `folder`, a file's name is its path in a folder. Otherwise only its last part counts. */
const deliveryOptions = documentOptions.extend({ folder: z.stringbool().default(false) });

export const readingOptions = deliveryOptions.extend({ direction: direction.default('forward') });

/** Without a direction, a Trados package takes the one that fits it. */
export const intakeOptions = deliveryOptions.extend({
  direction: direction.optional(),
  language: z.string().trim().min(1).optional(),
});

export const addingOptions = intakeOptions
  .omit({ direction: true })
  .extend({ memories: z.stringbool().default(false) });

export const newJobOptions = intakeOptions.extend({
  ...addingOptions.shape,
  name: name.optional(),
  machineTranslation: z.stringbool().default(true),
});

/** The end of the year 9999. */
const LAST_TIME = Date.UTC(10_000, 0) - 1;

const deadline = z.int().min(0).max(LAST_TIME).nullable();

export const jobChange = z.object({ name, settings: jobSettings, position: id, open: z.boolean(), deadline }).partial();

const status = z.enum(SEGMENT_STATUSES);
const offset = z.int().min(0);

const seen = z.object({
  document: id,
  unit: offset,
  start: offset,
  length: offset,
  target: segment,
  status,
  locked: z.boolean(),
  note: z.string().optional(),
});

const asides = z.array(z.object({ source: z.string(), target: segment }));

const segmentState = z
  .object({
    target: segment,
    status,
    origin: z.enum(SEGMENT_ORIGINS).nullable(),
    match: z.int().min(0).max(CONTEXT_RATE).nullable(),
    locked: z.boolean(),
    note: z.string().nullable(),
    keep: asides,
    discard: asides,
    seen,
    kind: z.enum(CHANGE_KINDS),
  })
  .partial();

/** Notes that were joined or merged may be longer than one can be typed, and can be shortened and brought back. */
const segmentChange = segmentState
  .extend({ id })
  .refine(
    ({ note, seen, kind }) => kind === 'undo' || (note?.length ?? 0) <= MAX_NOTE_LENGTH + (seen?.note?.length ?? 0),
    {
      message: `A note can have at most ${MAX_NOTE_LENGTH} characters`,
      path: ['note'],
    },
  );

export const segmentChanges = z.object({ segments: z.array(segmentChange) });

export const newsRequest = z.object({ since: z.coerce.number().int().min(0).optional() });

export const confirmation = segmentState.pick({ target: true, origin: true, match: true, seen: true }).extend({
  status: z.enum(['confirmed', 'reviewed']).default('confirmed'),
  propagate: z.boolean().optional(),
  changes: z.array(segmentChange).optional(),
  next: id.optional(),
});

export const joinRequest = z.object({ seen: z.array(seen).min(1), restore: z.array(segmentChange) }).partial();

export const splitRequest = joinRequest.extend({ at: offset, id: id.optional() });

export const sourceCorrection = z.object({ source: segment, was: segment.optional() });

export const sentenceExceptions = z.array(z.string().trim().min(1).max(100)).max(MAX_EXCEPTIONS);

export const subtitleLimits = z
  .object({ lineLength: z.int().min(1).max(1000), readingSpeed: z.number().min(1).max(1000) })
  .partial();

export const rateWeights = z.record(z.enum(CATEGORIES), z.number().min(0).max(MAX_RATE_WEIGHT));

const amount = z.number().min(0).max(MAX_PRICE);

export const prices = z.object({
  perWord: amount,
  minimum: amount.default(0),
  currency: z.string().regex(/^[A-Z]{3}$/, 'Give a code such as EUR.'),
});

const patternText = z.string().max(MAX_PATTERN_LENGTH);

export const qaPatterns = z
  .object({
    message: patternText.trim().min(1),
    source: patternText.default(''),
    when: z.enum(['found', 'missing']).default('found'),
    target: patternText.min(1),
    isRegex: z.boolean().default(false),
    matchCase: z.boolean().default(false),
  })
  .array()
  .max(MAX_PATTERNS);

const score = z.int().min(LEAST_MATCH).max(CONTEXT_RATE);

export const pretranslationPlan = z
  .object({ min: score, engine: z.enum(ENGINE_NAMES), confirm: score })
  .partial()
  .refine(({ min, engine }) => min ?? engine, 'Give the least match to take, an engine, or both');

export const exportChoice = z.object({ document: idParameter.shape.id.optional() });

export const analysisOrder = z.object({ changed: z.stringbool().default(false) });

export const reviewOrder = exportChoice.extend({ format: z.enum(REVIEW_FORMATS).default('docx') });

export const reviewDecisions = z.object({
  decisions: z.array(z.object({ id, decision: z.enum(DECISIONS), over: segment.optional() })).max(MAX_DECISIONS),
});

export const versionChoice = z.object({ version: id });

export const exportOrder = exportChoice.extend({
  format: z.enum(['original', 'tmx']).default('original'),
  force: z.stringbool().default(false),
});
