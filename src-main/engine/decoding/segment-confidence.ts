// Judges a translation as a whole: how likely is it that the translator can confirm it as it stands?

import { isDoubtful } from '../../../src-shared/confidence.ts';
import { sum } from '../base/arrays.ts';
import { END } from '../corpus/sentences.ts';
import { chanceOf } from './confidence.ts';
import type { Derivation } from './decoder.ts';
import type { Input } from './input.ts';
import type { Weights } from './scoring.ts';

/** How many of the search's best translations a translation is held against. */
export const RIVALS = 10;

/**
 * What a translation is judged by, and each clue's part in the log odds that it equals a reference: for an engine that
 * sees the nearest examples, and for one that does not. They were fitted together on five dev sets, in three languages.
 * Further evidence takes a row here and a value in `segmentCluesOf`. Tuning then fits its coefficient like the others.
 */
const CLUES = {
  base: [6.26, 3.65],
  'doubt of the pieces': [-2.24, -1.83],
  posterior: [2.05, 2.19],
  'language model': [-1.18, -0.71],
  'nearest example': [-2.92, 0],
  'second nearest example': [-1.47, 0],
  'bigrams of near examples': [3.34, 0],
  'new words': [1.24, 0.42],
  'unusual translations of new words': [-0.85, -0.45],
  'unusual translations of function words': [-0.51, -0.32],
  'unseen source bigrams': [-0.5, -0.28],
  // The dev sets have no such labels, whose sense is often open. This was set on a client that the memory lacked.
  'one or two tokens': [-1, -1],
  warnings: [-1.03, -0.78],
};

/**
 * A translation can need no edit and still differ from the one reference, so these log odds are added. They make 0.85 of
 * a chance of 0.7 that it equals the reference.
 */
const OTHER_WORDINGS = 0.89;
/** A warning, an untranslated word or a doubtful piece is always worth a look, whatever the other clues say. */
const MOST_IF_FLAWED = 0.5;

/** The clues' coefficients are kept among an engine's tuned weights, under these names. */
export const SEGMENT_CLUE_NAMES = Object.keys(CLUES).map((name) => `segment confidence: ${name}`);
export const DOUBT_CLUE = Object.keys(CLUES).indexOf('doubt of the pieces');
export const POSTERIOR_CLUE = Object.keys(CLUES).indexOf('posterior');

/** One translation of one sentence. */
export interface Judged {
  input: Input;
  derivation: Derivation;
  /** The scores of the search's best translations. */
  rivals: readonly number[];
}

export function segmentCalibrationIn(weights: Weights, usesExamples: boolean): Float64Array {
  return Float64Array.from(
    Object.values(CLUES),
    (row, at) => weights[SEGMENT_CLUE_NAMES[at]] ?? row[usesExamples ? 0 : 1],
  );
}

/** The chance that a translation in these parts, which has so many warnings, needs no edit. */
export function segmentConfidenceOf(parts: readonly Judged[], warnings: number, weights: Weights): number {
  const chances = parts.map((part, at) => {
    const coefficients = segmentCalibrationIn(weights, !!part.input.neighbourhood);
    coefficients[0] += OTHER_WORDINGS;
    return chanceOf(segmentCluesOf(part, at === 0 ? warnings : 0), coefficients);
  });
  const whole = parts.length > 0 ? chances.reduce((product, chance) => product * chance) : 0;
  const pieces = parts.flatMap(({ derivation }) => derivation.pieces());
  const isFlawed = warnings > 0 || pieces.some(({ unknown, confidence }) => unknown || isDoubtful(confidence));
  return isFlawed ? Math.min(whole, MOST_IF_FLAWED) : whole;
}

/** Counts and sums are given as logarithms, since the first doubtful word says more than the tenth. */
export function segmentCluesOf({ input, derivation, rivals }: Judged, warnings: number): Float64Array {
  const { models, tokens, words, fragments } = input;
  const { base, dictionary, sourceWords } = models;
  const neighbours = input.neighbourhood?.neighbours ?? [];
  const nearest = new Set(neighbours.length > 0 ? base.source.sentence(neighbours[0].example) : []);
  const sources = tokens.flatMap(({ kind }, at) => {
    if (kind !== 'word') return [];
    const chances = derivation.words
      .filter((word) => word.sources.includes(at))
      .map(({ word, text }) => (text === undefined ? dictionary.forward(words[at], word) : 0.5));
    return {
      unusual: 1 - Math.max(0, ...chances),
      content: sourceWords.contentOf(words[at]),
      isNew: !nearest.has(words[at]),
    };
  });
  const target = derivation.words.map(({ word }) => word);
  const bigrams = bigramsOf(target);
  const shared = neighbours.map(({ example, share }) => {
    const own = new Set(bigramsOf(base.target.sentence(example)));
    return share * bigrams.filter((bigram) => own.has(bigram)).length;
  });
  const { ngrams } = models.words;
  let [state, surprise] = [ngrams.start, 0];
  for (const word of [...target, END]) {
    surprise -= ngrams.score(state, word);
    state = ngrams.next;
  }
  const clues: Record<keyof typeof CLUES, number> = {
    base: 1,
    'doubt of the pieces': doubtOf(derivation.pieces().map(({ confidence }) => confidence)),
    posterior: posteriorOf(derivation.score, rivals),
    'language model': Math.log1p(surprise),
    'nearest example': neighbours[0]?.similarity ?? 0,
    'second nearest example': neighbours[1]?.similarity ?? 0,
    'bigrams of near examples': sum(shared) / bigrams.length,
    'new words': Math.log1p(sources.filter(({ isNew }) => isNew).length),
    'unusual translations of new words': Math.log1p(sum(sources.map(({ isNew, unusual }) => (isNew ? unusual : 0)))),
    'unusual translations of function words': Math.log1p(
      sum(sources.map(({ content, unusual }) => (1 - content) * unusual)),
    ),
    'unseen source bigrams': Math.log1p(fragments.slice(0, -1).filter(({ length }) => length < 2).length),
    'one or two tokens': Number(tokens.length < 3),
    warnings,
  };
  return Float64Array.from(Object.keys(CLUES), (name) => clues[name as keyof typeof CLUES]);
}

/** The logarithm of a translation's share among its rivals, by their scores. */
export function posteriorOf(score: number, rivals: readonly number[]): number {
  const top = Math.max(score, ...rivals);
  return score - top - Math.log(Math.max(sum(rivals.map((rival) => Math.exp(rival - top))), 1));
}

/** The clue that the pieces' own confidences make. */
export function doubtOf(confidences: readonly number[]): number {
  return Math.log1p(-sum(confidences.map((confidence) => Math.log(Math.max(confidence, 1e-6)))));
}

function bigramsOf(words: Iterable<number>): string[] {
  const all = [END, ...words, END];
  return all.slice(1).map((word, at) => `${all[at]} ${word}`);
}
