import type { Range, Segment } from './segment.ts';

export const ENGINE_NAMES = ['tm', 'ebmt', 'smt', 'hiero', 'channel', 'best'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

/**
 * In characters. No longer suggestion is kept with a confirmation, since the time to compare the two grows with
 * the square of their length.
 */
export const LONGEST_OFFER = 2000;

/**
 * What can make a suggestion in the editor. There `tm` is the nearest fuzzy match, `repair` that match repaired, and
 * `outside` the memory's outside engine, if it has one.
 */
export const EDITOR_ENGINES = [...ENGINE_NAMES, 'repair', 'outside'] as const;
export type EditorEngine = (typeof EDITOR_ENGINES)[number];

/** Those that show until the user chooses, in their order. */
export const USUAL_EDITOR_ENGINES: EditorEngine[] = ['best', 'tm', 'repair', 'ebmt', 'smt', 'outside'];

export const ORIGINS = ['example', 'category', 'term', 'correction', 'dictionary', 'statistical', 'copied'] as const;
export type Origin = (typeof ORIGINS)[number];

/** A word that was given another form than its example has. */
export interface Mend {
  was: string;
  now: string;
  /** The word that called for the change. Empty where the whole sentence did. */
  because: string;
  /**
   * Absent at a seam, where the examples have the new form beside that word. Otherwise a rule of agreement or the neural scorer
   * chose, or several words were joined into one.
   */
  reason?: 'agreement' | 'sentence' | 'compound';
}

/** A piece of a suggestion. The pieces' texts, joined, are the target. */
export interface Span {
  /** Includes the space before the piece. */
  text: string;
  target: Range;
  /** The source words that the piece translates: several ranges for a fragment with gaps. */
  source: Range[];
  origin: Origin;
  /** Ids of the examples behind the piece, the most similar to the input first. */
  examples: number[];
  /** In the library, where `examples` are only the memory's own: those of each reference, by the ids that it uses. */
  references?: { name: string; examples: number[] }[];
  /** The chance that the piece needs no edit, from 0 to 1. */
  confidence: number;
  /** Set on a copied word that the memory has no translation for. */
  unknown?: true;
  /** The category that a piece of origin `category` was taken from. */
  category?: number;
  /** The name of the dictionary that a piece of origin `dictionary` was taken from. */
  dictionary?: string;
  mends?: Mend[];
  /** For a piece of origin `correction`: the user translated `source` as `target`, where `was` is usual. */
  correction?: { source: string; target: string; was: string };
}

/** Stands for the terms in a list of the examples that a text quotes. No example has this id. */
export const ANY_TERM = 0;

/** An example behind each piece. A stored text with these pieces is erased with any of them. */
export function citedBy(spans: Span[]): number[] {
  return [
    ...new Set(
      spans.flatMap(({ origin, examples }) =>
        origin === 'term' ? ANY_TERM : (examples.find((id) => id > 0) ?? examples.slice(0, 1)),
      ),
    ),
  ];
}

/** Another translation of a piece's source words. */
export interface PieceAlternative {
  /** Takes the place of the span's `text`, so it includes the space before it. */
  text: string;
  origin: Origin;
  /** Ids of the examples behind it. */
  examples: number[];
}

/** One feature's part in a score is `value × weight`. */
export interface FeatureShare {
  name: string;
  value: number;
  weight: number;
}

export interface Translation {
  target: Segment;
  spans: Span[];
  /** The model score, which is the sum of the features' shares. Comparable within one engine and input only. */
  score: number;
  features: FeatureShare[];
}

export interface Suggestion extends Translation {
  engine: EngineName;
  /** The chance that the whole translation needs no edit, from 0 to 1. */
  confidence: number;
  /** The match rate in percent, when the suggestion is a stored translation. */
  match?: number;
  /** Other translations with different texts, best first. */
  alternatives: Translation[];
  warnings: string[];
}

/** A fuzzy match's translation, with only what differs translated anew. */
export interface RepairedMatch extends Translation {
  /** The id of the example that was repaired. */
  example: number;
  confidence: number;
  warnings: string[];
}

export interface Match {
  id: number;
  /** The name of the reference that has the example, if it is not the memory's own. */
  reference?: string;
  /** The match rate in percent, after penalties. */
  score: number;
  source: Segment;
  target: Segment;
  /** The example as it is stored, where the match is only a part of it, or has its markup or its number otherwise. */
  stored?: { source: Segment; target: Segment };
}

/** A word link between token positions: source first, target second. */
export type Link = [source: number, target: number];

/** What a link is tied to in a segment: offsets in the text and, for an empty tag, its place among the tags. */
export type LinkEnd = [start: number, end: number, tag?: number];

/** A link as it is stored, which does not depend on how the texts are cut into tokens. */
export type TextLink = [source: LinkEnd, target: LinkEnd];

/** An example with its tokens, as ranges in its texts, and the links between them. */
export interface AlignedExample {
  id: number;
  source: Segment;
  target: Segment;
  sourceTokens: Range[];
  targetTokens: Range[];
  links: Link[];
}

/** An example as evidence for a piece: the ranges of its texts that the piece rests on. */
export interface Evidence {
  id: number;
  source: Segment;
  target: Segment;
  sourceMarks: Range[];
  targetMarks: Range[];
}
