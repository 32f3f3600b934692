import type { Segment } from './segment.ts';

/** Sentences of a document and those of its translation that say the same, by their places from 0. One side may be empty. */
export interface SentenceLink {
  source: number[];
  target: number[];
  /** From 0 to 1: the chance that exactly these sentences belong together. */
  confidence: number;
}

/** A link under this confidence is worth a look. */
export const DOUBTFUL = 0.7;

/** The most sentences in a document that is aligned. */
export const MAX_PAIRED_SENTENCES = 50_000;

/** A link as the user reviews it. */
export interface PairingRow {
  source: Segment[];
  target: Segment[];
  confidence: number;
  /** The user has made or edited it. It is added like a confirmed row, whatever its confidence. */
  corrected?: boolean;
  /** What the user has said of it. */
  verdict?: 'confirmed' | 'left-out';
}

/** A document beside its translation, in reading order. */
export interface Pairing {
  /** The files' names. */
  source: string;
  target: string;
  rows: PairingRow[];
  warnings: string[];
}

export interface ListedPairing extends Pick<Pairing, 'source' | 'target'> {
  id: number;
  at: number;
}

export interface StoredPairing extends Pairing, ListedPairing {
  /** Counts the edits. */
  version: number;
}

/** Puts `rows` in place of the `count` rows from `start`. */
export interface RowEdit {
  start: number;
  count: number;
  rows: PairingRow[];
}

export function isReviewed({ verdict, corrected = false }: PairingRow): boolean {
  return verdict !== undefined || corrected;
}

export function isDoubtful(row: PairingRow): boolean {
  return !isReviewed(row) && row.confidence < DOUBTFUL;
}

/** Whether the row can become an example. */
export function isPair({ source, target, verdict }: PairingRow): boolean {
  return source.length > 0 && target.length > 0 && verdict !== 'left-out';
}
