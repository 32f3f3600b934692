// What the routes for browsing and changing examples accept.
import { z } from 'zod';
import { MAX_PAGE_SIZE, SEARCH_MODES, SIDE_CHOICES, SORT_KEYS } from '../browsing.ts';
import { MAX_QUERY_LENGTH } from './protocol.ts';
import { direction, examplePair } from './schemas.ts';

const MAX_NAME_LENGTH = 255;
const MAX_NOTE_LENGTH = 50_000;
const MAX_ENTRIES = 1000;

const id = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);
const name = z.string().trim().min(1).max(MAX_NAME_LENGTH);
const note = z.string().max(MAX_NOTE_LENGTH);
const searchText = z.string().max(MAX_QUERY_LENGTH, `A search can have at most ${MAX_QUERY_LENGTH} characters`);

/** TMX writes a year in four digits. */
const time = z.int().min(Date.parse('0000-01-01Z')).max(Date.parse('9999-12-31Z'));

const exampleQuery = z
  .strictObject({
    text: searchText,
    mode: z.enum(SEARCH_MODES),
    within: z.enum([...SIDE_CHOICES, 'notes']),
    matchCase: z.boolean(),
    collection: id,
    import: id,
    author: z.string(),
    date: z.enum(['created', 'changed']),
    from: z.int(),
    until: z.int(),
    hasTags: z.boolean(),
    hasNotes: z.boolean(),
    inBin: z.boolean(),
    sort: z.enum(SORT_KEYS),
    descending: z.boolean(),
  })
  .partial();

export const searchRequest = z.object({
  query: exampleQuery.default({}),
  offset: z.int().min(0).default(0),
  limit: z.int().min(0).max(MAX_PAGE_SIZE).default(100),
});

/** Strict, since a misspelt filter that went unnoticed would select everything. */
export const selection = z.union(
  [z.strictObject({ ids: z.array(id) }), z.strictObject({ query: exampleQuery, except: z.array(id).optional() })],
  'Give either "ids", or a valid "query" and perhaps "except"',
);

const replacement = z.object({
  find: searchText.min(1, 'Give a text to find'),
  replace: searchText,
  within: z.enum(SIDE_CHOICES).optional(),
  regex: z.boolean().optional(),
  matchCase: z.boolean().optional(),
  wholeWords: z.boolean().optional(),
  loose: z.boolean().optional(),
});

export const previewRequest = z.object({ selection, replacement });

const operation = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('delete') }),
  z.object({ kind: z.literal('restore') }),
  z.object({ kind: z.literal('swap') }),
  z.object({ kind: z.literal('move'), collection: id }),
  replacement.extend({ kind: z.literal('replace') }),
  z.object({
    kind: z.literal('metadata'),
    createdBy: name.nullish(),
    createdAt: time.nullish(),
    changedBy: name.nullish(),
    changedAt: time.nullish(),
    clearNotes: z.boolean().optional(),
    addNote: note.optional(),
    property: z.tuple([name, note.nullable()]).optional(),
  }),
]);

const title = name.optional();

export const changeRequest = z.object({ title, selection, operation });

export const editsRequest = z.object({ title, edits: z.array(examplePair.partial().extend({ id })) });

/** Null clears a field. */
const orCleared = <Schema extends z.ZodType>(schema: Schema) =>
  schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();

/** An example as the user writes it. What is left out stays, or takes its default. */
export const exampleForm = examplePair.extend({
  collection: id.optional(),
  metadata: z
    .object({
      createdBy: orCleared(z.string().max(MAX_NOTE_LENGTH)),
      createdAt: orCleared(time),
      notes: z.array(note).max(MAX_ENTRIES).optional(),
      properties: z
        .array(z.tuple([note, note]))
        .max(MAX_ENTRIES)
        .optional(),
    })
    .optional(),
});

/** What is left out stays as it is stored. */
export const exampleEdit = exampleForm.partial();

/** `direction` is the one in which the user translated the pair. Its sides are the memory's in either. */
export const newExample = exampleForm.extend({ direction: direction.default('forward') });
export type NewExample = z.input<typeof newExample>;

/** The words are those of a span's `correction`. */
export const withdrawal = z.object({
  source: z.string().min(1).max(MAX_NAME_LENGTH),
  target: z.string().min(1).max(MAX_NAME_LENGTH),
  withdrawn: z.boolean(),
});

export const newCollection = z.object({ name: z.string() });

export const collectionChange = z
  .object({
    name: z.string(),
    enabled: z.boolean(),
    penalty: z.number(),
    readOnly: z.boolean(),
    receiving: z.literal(true, 'Choose another collection to receive confirmations'),
  })
  .partial();

export type ExampleEdit = z.input<typeof exampleEdit>;
export type ExampleForm = z.input<typeof exampleForm>;
export type CollectionEdit = z.infer<typeof collectionChange>;
