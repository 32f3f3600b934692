import type { Example, Pair } from './memory.ts';
import type { Range } from './segment.ts';

export const SEARCH_MODES = ['words', 'phrase', 'literal', 'regex'] as const;
export const SIDE_CHOICES = ['both', 'source', 'target'] as const;
export const SORT_KEYS = ['id', 'source', 'target', 'collection', 'author', 'created', 'changed', 'length'] as const;

export type SideChoice = (typeof SIDE_CHOICES)[number];
export type SortKey = (typeof SORT_KEYS)[number];

/** The most examples in one reply. */
export const MAX_PAGE_SIZE = 500;

/** How long a regular expression may search, in seconds. */
export const PATTERN_TIME_LIMIT = 20;

/** Which examples, in what order. All that is given must hold. Dates are milliseconds since 1970, UTC. */
export interface ExampleQuery {
  text?: string;
  /** By default `words`. */
  mode?: (typeof SEARCH_MODES)[number];
  /** By default `both`. `notes` looks for the text in notes and properties. */
  within?: SideChoice | 'notes';
  /** For a literal text or a regular expression. Words and phrases always ignore case and accents. */
  matchCase?: boolean;
  collection?: number;
  import?: number;
  /** Who created it or changed it last. */
  author?: string;
  /** The date that `from` and `until` bound, by default `changed`. An example never changed has its creation's. */
  date?: 'created' | 'changed';
  from?: number;
  /** The first moment that is too late. */
  until?: number;
  hasTags?: boolean;
  hasNotes?: boolean;
  /** The deleted examples, in place of the others. */
  inBin?: boolean;
  /** By default `id`. `length` is that of the source. */
  sort?: SortKey;
  descending?: boolean;
}

/** Whether a search is for characters as they stand, which the index of words cannot tell. */
export function readsEveryExample({ mode }: ExampleQuery): boolean {
  return mode === 'literal' || mode === 'regex';
}

/** A quoted phrase, whose closing mark may not be typed yet, or anything up to a space. A side may be named first. */
const PART = /(-?)(?:(source|target):(?=\S))?(?:["“„«]([^"“”«»]*)["“”»]?|(\S+))/g;

export interface SearchPart {
  words: string;
  isQuoted: boolean;
  isExcluded: boolean;
  side?: 'source' | 'target';
}

/** Cuts a search in `words` mode into its parts. */
export function searchParts(text: string): SearchPart[] {
  return Array.from(text.matchAll(PART), ([, minus, side, quoted, bare]) => ({
    words: quoted ?? bare,
    isQuoted: quoted !== undefined,
    // As in `--help`, a second minus sign shows that the first is text.
    isExcluded: minus !== '' && (side !== undefined || !bare?.startsWith('-')),
    side: side as SearchPart['side'],
  }));
}

/** Some examples by their ids, or all that a query finds but for some. */
export type Selection = { ids: number[] } | { query: ExampleQuery; except?: number[] };

/** An example as the memory keeps it, in the bin or not. */
export interface StoredExample extends Example {
  /** The import that brought it. */
  import?: number;
  deletedAt?: number;
}

export interface FoundExample extends StoredExample {
  /** Where the query's text stands. */
  hits: Record<'source' | 'target', Range[]>;
}

export interface ExamplePage {
  total: number;
  examples: FoundExample[];
}

export interface ReplacementPreview {
  /** How many examples would change, and in how many places. */
  examples: number;
  places: number;
  /** Those that stay as they are: in a read-only collection, or left with a side that cannot be stored. */
  readOnly: number;
  unstorable: number;
  /** The first that would change. `before` and `after` mark what goes and what comes. */
  samples: { id: number; before: MarkedPair; after: MarkedPair }[];
}

export type MarkedPair = Pair & Pick<FoundExample, 'hits'>;

/** What a memory holds, apart from its bin. */
export interface MakeUp {
  examples: number;
  inBin: number;
  /** Of the sources. A character of a script without spaces counts as a word. */
  words: number;
  collections: { id: number; examples: number }[];
  /** By year of creation, ascending. Null stands for no date. */
  years: { year: number | null; examples: number }[];
  /** By who wrote them last, the most first. Null stands for no author. */
  authors: { author: string | null; examples: number }[];
  /** By words in the source, from `least` up to the next band's. */
  lengths: { least: number; examples: number }[];
}
