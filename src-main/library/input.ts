// The checks of all that a caller gives the library, which may be plain JavaScript. They also fill in the defaults.

import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { referenceChange, runName, segment, termDetails } from '../../src-shared/api/schemas.ts';
import { lockedKeys } from '../../src-shared/api/translation-job-schemas.ts';
import { FAULT_KINDS } from '../../src-shared/audit.ts';
import { UserError } from '../../src-shared/errors.ts';
import { COLUMN_USES, DATE_ORDERS } from '../../src-shared/import.ts';
import { CONTEXT_RATE } from '../../src-shared/job-match.ts';
import { canonicalLanguage, parseLanguage } from '../../src-shared/language.ts';
import type { AlignOptions, Many } from '../../src-shared/library.ts';
import { MINING_THRESHOLD } from '../../src-shared/mining.ts';
import { ALIGNMENT_MODELS, MODEL_KINDS } from '../../src-shared/models.ts';
import type { Progress } from '../../src-shared/progress.ts';
import { MAX_SEGMENT_LENGTH, plainSegment } from '../../src-shared/segment.ts';
import { ENGINE_NAMES } from '../../src-shared/suggestion.ts';
import { MAX_TERM_NOTE_LENGTH } from '../../src-shared/terms.ts';
import { AGREEMENT, type AlignerOptions } from '../engine/alignment/aligner.ts';
import { hasFertility } from '../engine/alignment/ladder/models.ts';
import { parseSchedule } from '../engine/alignment/schedule.ts';
import { DIRECTIONS, SYMMETRISATIONS } from '../engine/alignment/symmetrise.ts';
import { IMPORT_EXTENSIONS } from '../memory/import/files.ts';

/** Gives the value with its defaults, or refuses it in one line that names the argument or the option at fault. */
export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown, name = 'options'): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new UserError('invalid', `${[name, ...path].join('.')}: ${message}.`, { field: [name, ...path].join('.') });
}

/** A misspelt option is refused, since it would otherwise be passed over in silence. */
const options = z.strictObject;
const flag = z.boolean().optional();
const name = z.string().optional();
const probability = z.number().min(0).max(1);
const column = z.int().min(0);
const engine = z.enum(ENGINE_NAMES);
const language = z.string().refine(canonicalLanguage, 'Give a code such as en, fr or pt-BR').transform(parseLanguage);
const line = z.string().max(MAX_SEGMENT_LENGTH);
const testSet = z.array(z.object({ source: line, references: z.array(line).min(1) })).min(1);

const watched = {
  onProgress: z
    .custom<(progress: Progress) => void>((value) => value instanceof Function, 'Give a function')
    .optional(),
  signal: z.instanceof(AbortSignal, { error: 'Give an AbortSignal' }).optional(),
};
const threaded = { threads: z.int().min(1).max(256).default(availableParallelism), foreground: flag };

export const path = z.string().regex(/^[^\0]+$/, "Give a file's path");
export const paths = z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(path).min(1));
export const languages = z.object({ source: language, target: language });
export const modelKind = z.enum(MODEL_KINDS);
export const string = z.string();
export const attaching = options(referenceChange.shape);
export const id = z.int().min(1);
export const term = options({
  source: string,
  target: string,
  status: z.enum(['approved', 'forbidden']).default('approved'),
  details: termDetails.optional(),
  note: string.max(MAX_TERM_NOTE_LENGTH).optional(),
});

export const text = z
  .custom((value) => typeof value === 'string' || Object.hasOwn(value ?? {}, 'text'), 'Give a string or a segment')
  .transform((value): unknown => (typeof value === 'string' ? plainSegment(value) : value))
  .pipe(segment);

/** A string is not one, though it can be iterated. */
export const many = z.custom<Many<unknown>>(
  (value) => typeof value === 'object' && !!value && (Symbol.iterator in value || Symbol.asyncIterator in value),
  'Give an array, or another iterable',
);

/** A translation can be longer than its source. */
const scored = z.string().max(2 * MAX_SEGMENT_LENGTH);
export const translations = z.array(scored).min(1);
export const references = z.array(z.preprocess((value) => [value].flat(), translations));

export const watching = options(watched);
export const threading = options(threaded);
export const decoding = options({ encoding: name });

export const translating = watching.extend({
  reverse: flag,
  engine: engine.default('best'),
  alternatives: z.int().min(0).max(100).default(0),
});

export const translatingAll = translating.extend({
  learn: options({ name: z.string().default('options.learn'), lines: z.array(line) }).optional(),
});

export const matching = watching.extend({
  reverse: flag,
  min: z.number().min(0).max(CONTEXT_RATE).default(50),
  top: z.int().min(1).default(5),
});

export const confirming = options({ reverse: flag, collection: name, author: name });

export const importing = watching.extend({
  from: language.optional(),
  to: language.optional(),
  collection: name,
  parallel: flag,
  terms: flag,
  dictionary: flag,
  format: z.enum(IMPORT_EXTENSIONS).optional(),
  encoding: name,
  columns: z
    .tuple([column, column])
    .refine(([source, target]) => source !== target, 'Give two different columns')
    .optional(),
  fields: z.array(z.tuple([z.enum(COLUMN_USES), column])).optional(),
  firstRow: z.int().min(1).optional(),
  dates: z.enum(DATE_ORDERS).optional(),
});

export const importingAlone = importing.extend(threaded);

export const exporting = watching
  .extend({ collection: name, terms: flag })
  .refine(({ collection, terms }) => !terms || collection === undefined, 'Terms belong to no collection');

export const training = watching
  .extend({
    reverse: flag,
    tune: z.union([z.boolean(), testSet], 'Give false, or a list of { source, references }').default(true),
    engines: z
      .array(engine.exclude(['tm', 'channel']))
      .min(1)
      .optional(),
    neural: flag,
    alignment: z.enum(ALIGNMENT_MODELS).optional(),
    lmText: z.array(z.object({ name: z.string().min(1), lines: z.array(line) })).default([]),
  })
  .refine(({ tune, engines }) => tune || !engines, 'engines names engines to tune, so it cannot go with tune: false')
  .refine(
    ({ reverse, lmText }) => !reverse || lmText.length === 0,
    "lmText is in the memory's own target language, so it cannot go with reverse",
  );

export const evaluating = watching
  .extend({
    reverse: flag,
    engines: z.array(engine).min(1).default(['tm', 'ebmt', 'smt', 'best']),
    test: testSet.optional(),
    systems: z.array(z.object({ name: z.string(), outputs: z.array(z.string()) })).optional(),
    save: runName.optional(),
    size: z.int().min(1).optional(),
    seed: z.int32().min(0).optional(),
  })
  .refine(
    ({ test, size, seed }) => !test || (size ?? seed) === undefined,
    'size and seed choose examples to hold out, so they cannot go with test',
  );

export const translatingDocument = watching.extend({
  reverse: flag,
  encoding: name,
  min: z.int().min(1).max(CONTEXT_RATE).optional(),
  engine: engine.optional(),
  lockedKeys: lockedKeys.optional(),
  to: name,
});

export const auditing = watching.extend({
  kinds: z.array(z.enum(FAULT_KINDS)).optional(),
  collection: name,
  min: probability.optional(),
  top: z.int().min(1).optional(),
  kept: flag,
});

export const mining = watching.extend({ encoding: name, min: probability.default(MINING_THRESHOLD), add: flag });

export const pairingLines = watching
  .extend({ ...threaded, encoding: name, memory: path.optional(), from: language.optional(), to: language.optional() })
  .refine(({ memory, from, to }) => memory || (from && to), 'Give from and to, or memory');

export const pairing = pairingLines
  .safeExtend({ min: probability.optional(), add: name })
  .refine(({ memory, add }) => memory || add === undefined, 'add needs memory');

export const scoring = watching.extend({ ...threaded, confidence: flag, baseline: translations.optional() });

export const aligning = watching.extend({
  ...threaded,
  model: z.enum(ALIGNMENT_MODELS).optional(),
  direction: z.enum(DIRECTIONS).optional(),
  symmetrisation: z.enum(SYMMETRISATIONS).optional(),
  threshold: probability.positive().optional(),
  schedule: name,
  viterbi: flag,
  pegging: flag,
  names: z.tuple([z.string(), z.string()]).default(['The source', 'the target']),
});

/** The aligner that the options ask for. If they contradict each other, the message puts `prefix` before their names. */
export function alignerFor(chosen: AlignOptions, prefix = ''): AlignerOptions {
  const { direction = 'both', symmetrisation, threshold, viterbi, pegging } = chosen;
  const schedule = chosen.schedule === undefined ? undefined : parseSchedule(chosen.schedule);
  const model = chosen.model ?? schedule?.at(-1)?.model ?? AGREEMENT;
  const refuse = (option: string, conflict: string): never => {
    throw new UserError('invalid', `${prefix}${option} ${conflict}`, { field: option });
  };
  if (direction !== 'both' && (symmetrisation || threshold))
    refuse('symmetrisation', `and ${prefix}threshold combine two directions, so they need ${prefix}direction both`);
  if (threshold && (symmetrisation ?? 'posterior') !== 'posterior')
    refuse('threshold', `needs ${prefix}symmetrisation posterior`);
  if (schedule && !schedule.some((step) => step.model === model))
    refuse('schedule', `does not train ${prefix}model ${model}`);
  if (viterbi && (model === AGREEMENT || model === '1')) refuse('viterbi', `needs ${prefix}model 2, hmm, 3, 4 or 5`);
  if (pegging && (model === AGREEMENT || !hasFertility(model))) refuse('pegging', `needs ${prefix}model 3, 4 or 5`);
  return { model, direction, symmetrisation, threshold, ladder: { schedule, viterbi, pegging } };
}
