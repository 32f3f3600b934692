import type { Segment } from './segment.ts';

export const MEMORY_EXTENSION = '.exempla';

/** BCP 47 codes, such as `en` or `fr-CA`. */
export interface LanguagePair {
  source: string;
  target: string;
}

/** A part of a memory that is managed as one: a client, a domain, an imported file. */
export interface Collection {
  id: number;
  name: string;
  enabled: boolean;
  /** Points taken off the rate of a match. */
  penalty: number;
  readOnly: boolean;
  /** True of the one collection that confirmed segments go to. */
  receiving: boolean;
}

/** What an export tells of a collection. */
export type CollectionSettings = Omit<Collection, 'id'>;

/** Where a segment stood: its string id, or the source segments around it. */
export interface Context {
  id?: string;
  before?: string;
  after?: string;
}

/** What is known about an example besides its text. Dates are milliseconds since 1970, UTC. */
export interface Metadata {
  createdAt?: number;
  createdBy?: string;
  changedAt?: number;
  changedBy?: string;
  notes?: string[];
  /** A name may occur more than once. */
  properties?: [name: string, value: string][];
  contexts?: Context[];
}

/** A segment with its translation. */
export interface Pair {
  source: Segment;
  target: Segment;
  metadata?: Metadata;
}

/** All that an engine needs of an example. */
export interface ExampleText {
  id: number;
  collection: number;
  source: Segment;
  target: Segment;
}

export interface Example extends ExampleText {
  metadata: Metadata;
}

/** An example as it was just before someone changed it. */
export interface HistoryEntry {
  action: 'edit' | 'move' | 'delete' | 'restore';
  at: number;
  author?: string;
  /** The title of the bulk change or the import that did it. */
  cause?: string;
  before: Example;
}

export type TermDetail = [name: string, value: string];

export interface NewTerm {
  source: string;
  target: string;
  status: 'approved' | 'forbidden';
  note?: string;
  /** What else its glossary says of it, such as `['Part of speech', 'noun']`. A name occurs once. */
  details?: TermDetail[];
}

export interface Term extends NewTerm {
  id: number;
  /** The name of the reference that has it, if it is not the memory's own. Its id is then negative. */
  reference?: string;
}

export const THING_KINDS = ['example', 'term', 'pairing', 'job'] as const;

/** Something in a memory that can be erased. Its id is never used again. */
export interface Thing {
  kind: (typeof THING_KINDS)[number];
  id: number;
}

/** Where a cited example is kept, and who wrote it last. */
export interface Provenance {
  /** Why the last audit doubts the example. */
  doubt?: string;
  /** One of the memory's own, or else `reference` is the name of the reference that has it. */
  collection?: number;
  reference?: string;
  author?: string;
  /** In milliseconds since 1970, UTC. */
  date?: number;
}
