// What the API accepts. What it answers is typed by the routes themselves.

import { z } from 'zod';
import { MAX_RUN_NAME_LENGTH } from '../evaluation.ts';
import type { ExportKind } from '../formats.ts';
import { COLUMN_USES, DATE_ORDERS } from '../import.ts';
import { MAX_SEGMENT_LENGTH, type Segment } from '../segment.ts';
import { EDITOR_ENGINES, ENGINE_NAMES, ORIGINS, USUAL_EDITOR_ENGINES } from '../suggestion.ts';
import { MAX_TERM_DETAILS, MAX_TERM_LENGTH, MAX_TERM_NOTE_LENGTH } from '../terms.ts';
import { MAX_TEST_SEGMENTS } from './protocol.ts';

const MAX_TAGS = 5000;
const MAX_RESULTS = 100;
const MAX_COLLECTIONS = 100_000;

const offset = z
  .int()
  .min(0)
  .max(2 * MAX_SEGMENT_LENGTH);
const range = z.object({ start: offset, end: offset });
const engine = z.enum(ENGINE_NAMES);
const tag = z.object({ kind: z.enum(['open', 'close', 'empty']), id: z.int().min(0), at: offset, code: z.string() });

export const segment = z
  .object({
    text: z.string().max(MAX_SEGMENT_LENGTH, `A segment can have at most ${MAX_SEGMENT_LENGTH} characters`),
    tags: z.array(tag).max(MAX_TAGS).default([]),
  })
  .refine(hasTagsInOrder, 'Tags must lie within the text, in order');

function hasTagsInOrder({ text, tags }: Segment): boolean {
  return tags.every(({ at }, i) => at <= (tags[i + 1]?.at ?? text.length));
}

export const idParameter = z.object({ id: z.coerce.number().int().min(1) });

export const memoryChoice = z.object({ name: z.string() });

export const termDetails = z
  .array(z.tuple([z.string().max(MAX_TERM_LENGTH), z.string().max(MAX_TERM_NOTE_LENGTH)]))
  .max(MAX_TERM_DETAILS);

export const referenceChange = z.object({
  rank: z.int().min(1).optional(),
  penalty: z.int().min(0).max(100).optional(),
});

export const jobCopy = memoryChoice.extend({ target: z.string().optional() });

export const newMemory = memoryChoice.extend({ languages: z.object({ source: z.string(), target: z.string() }) });

export const examplePair = z.object({ source: segment, target: segment });

export const direction = z.enum(['forward', 'reverse']);

export const directionOption = z.object({ direction: direction.default('forward') });

/** A `MemoryView`. Without one, the whole memory is used in its own direction. */
export const memoryView = z
  .object({
    direction: direction.default('forward'),
    collections: z.array(z.int().min(1)).max(MAX_COLLECTIONS).optional(),
  })
  .default({ direction: 'forward' });

export const matchRequest = z.object({
  view: memoryView,
  source: segment,
  min: z.int().min(1).max(100).default(50),
  top: z.int().min(1).max(MAX_RESULTS).default(5),
});

export const suggestionRequest = z.object({
  view: memoryView,
  source: segment,
  engine: engine.default('best'),
  alternatives: z.int().min(0).max(MAX_RESULTS).default(0),
  /** The string id of a job's segment, which tells which form of a message it is. */
  key: z.string().optional(),
  /** The job's segment that `source` is, whose document tells how to read a date such as 04/07/2022. */
  place: z.object({ job: z.int(), segment: z.int() }).optional(),
});

export const evidenceRequest = z.object({
  view: memoryView,
  source: segment,
  span: z.object({
    text: z.string(),
    target: range,
    source: z.array(range),
    origin: z.enum(ORIGINS),
    examples: z.array(z.int()).max(10 * MAX_RESULTS),
    confidence: z.number(),
    category: z.int().optional(),
  }),
});

export const completionRequest = z.object({
  view: memoryView,
  source: segment,
  typed: z.string().max(MAX_SEGMENT_LENGTH),
});

export const pieceAlternativesRequest = z.object({
  view: memoryView,
  source: segment,
  target: z.string().max(2 * MAX_SEGMENT_LENGTH),
  span: z.object({ source: z.array(range), target: range }),
});

/** How to read the files of an upload. It travels in the query, so that it is known before they arrive. */
export const fileOptions = z.object({
  parallel: z.stringbool().optional(),
  encoding: z.string().optional(),
  columns: z
    .string()
    .regex(/^([1-9]\d{0,3}), ?(?!\1$)[1-9]\d{0,3}$/, 'Give two different column numbers, such as 2,3')
    .transform((numbers) => numbers.split(',').map((number) => Number(number) - 1) as [number, number])
    .optional(),
  firstRow: z.coerce.number().int().min(1).optional(),
});

/** What the columns of a table hold besides its source and target, as in `notes:3,status:4`. */
export const columnFields = z
  .string()
  .regex(/^(none|\w+:[1-9]\d{0,3}(,\w+:[1-9]\d{0,3})*)$/, 'Give fields and their columns, as in notes:3,status:4')
  .transform((list): unknown => Array.from(list.matchAll(/(\w+):(\d+)/g), ([, field, n]) => [field, Number(n) - 1]))
  .pipe(z.array(z.tuple([z.enum(COLUMN_USES), z.number()])));

export const importOptions = fileOptions.extend({
  folder: z.stringbool().optional(),
  dates: z.enum(DATE_ORDERS).optional(),
  fields: columnFields.optional(),
  collection: z.string().optional(),
  terms: z.stringbool().optional(),
  dictionary: z.stringbool().optional(),
});

/** The choice of one of the formats that a registry holds. */
export function formatChoice(kinds: ExportKind[]): z.ZodObject<{ format: z.ZodEnum<Record<string, string>> }> {
  return z.object({ format: z.enum(kinds.map(({ extension }) => extension)) });
}

export const exportOptions = z.object({
  collection: z.string().optional(),
  selection: idParameter.shape.id.optional(),
});

export const runName = z.string().trim().min(1).max(MAX_RUN_NAME_LENGTH);

export const judgement = z.object({
  number: z.int().min(1),
  engines: z.tuple([z.string(), z.string()]),
  winner: z.string().nullable().optional(),
});

export const evaluationOptions = fileOptions.extend({
  name: runName.optional(),
  outside: z.stringbool().optional(),
  again: z.coerce.number().int().min(1).optional(),
  systems: z
    .string()
    .transform((names) => names.split('\n'))
    .optional(),
  engines: z
    .string()
    .transform((names) => names.split(','))
    .pipe(z.array(engine)),
  size: z.coerce.number().int().min(1).max(MAX_TEST_SEGMENTS).optional(),
  seed: z.coerce
    .number()
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .optional(),
});

/** A stored value that this release cannot read falls back to its default. */
export const storedPreferences = z.looseObject({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  /** The name under which the user's changes are recorded. */
  author: z.string().trim().max(255).catch(''),
  compareEngines: z.array(engine).min(1).catch(['tm', 'ebmt', 'smt', 'best']),
  /** The editor's commands whose keys the user has changed. */
  keys: z.record(z.string().max(100), z.array(z.string().max(100)).max(10)).catch({}),
  predictiveTyping: z.boolean().catch(true),
  /** The engines that the editor shows, in their order. */
  editorEngines: z
    .array(z.enum(EDITOR_ENGINES))
    .refine((names) => new Set(names).size === names.length, 'An engine is named twice')
    .catch(USUAL_EDITOR_ENGINES),
  /** Whether the editor underlines every piece of a suggestion by its origin. */
  showOrigins: z.boolean().catch(false),
  /** Whether the editor shows the translation in its document's layout. */
  showPreview: z.boolean().catch(false),
});

export const preferenceChanges = z
  .object({
    theme: storedPreferences.shape.theme.unwrap(),
    author: storedPreferences.shape.author.unwrap(),
    compareEngines: storedPreferences.shape.compareEngines.unwrap(),
    keys: storedPreferences.shape.keys.unwrap(),
    predictiveTyping: storedPreferences.shape.predictiveTyping.unwrap(),
    editorEngines: storedPreferences.shape.editorEngines.unwrap(),
    showOrigins: storedPreferences.shape.showOrigins.unwrap(),
    showPreview: storedPreferences.shape.showPreview.unwrap(),
  })
  .partial();

export type Preferences = Required<z.infer<typeof preferenceChanges>>;
