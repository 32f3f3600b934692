// Lets the neural scorer choose among the translations that a search has found. It makes none of its own.

import type { TargetWord } from '../models/ngrams/target-model.ts';
import { type Judgement, type NeuralScorer, SCORER_FEATURES } from '../models/scorer.ts';
import { chanceOf } from './confidence.ts';
import type { Decoder, Derivation } from './decoder.ts';
import type { Input } from './input.ts';
import type { Piece } from './option.ts';
import type { OptionPool } from './option-pool.ts';
import type { Weights } from './scoring.ts';
import type { Path } from './search/n-best.ts';

/** How many translations the scorer chooses among, however many are asked for. */
export const RESCORED = 100;

/** The scorer's choice may lose this much on the binding features. That allows an unusual word, but no lost one. */
const LEEWAY = 1;
/** No word counts as less likely than this in a piece's confidence, since a rare name is as unlikely as a wrong word. */
const LEAST_LOG_PROBABILITY = -8;

/** The coefficients of `cluesTo` that leave a confidence as it is. */
export const NO_CALIBRATION = [0, 1, 0];

/** The features that a search scored by. */
interface Features {
  names: readonly string[];
  weights: Weights;
}

type Found = Pick<Derivation, 'words' | 'score' | 'values'>;

/** The scorer's judgement of each translation of an input, if there is a scorer and it can read them. */
function judged(input: Input, translations: readonly (readonly TargetWord[])[]): Judgement[] | undefined {
  return input.models.scorer?.judge(
    input.tokens.map(({ key }) => key),
    translations.map((words) => input.keysOf(words)),
  );
}

/** Tells whether the scorer may prefer a translation to the search's `first`: it must be as true to meaning and corrections. */
export function rivalling(
  first: Found,
  { binding }: NeuralScorer,
  { names, weights }: Features,
): (other: Found) => boolean {
  const bound = (found: Found): number =>
    found
      .values()
      .reduce((sum, value, at) => (binding.has(names[at]) ? sum + value * (weights[names[at]] ?? 0) : sum), 0);
  const least = bound(first) - LEEWAY;
  return (other) => other === first || bound(other) >= least;
}

/** The `count` best of a search's translations once the scorer has had its say. Those that it may not prefer come last. */
function rescored<Item extends Found>(
  input: Input,
  found: readonly Item[],
  features: Features,
  count: number,
): { item: Item; judgement?: Judgement }[] {
  const { scorer } = input.models;
  const judgements =
    found.length > 0
      ? judged(
          input,
          found.map(({ words }) => words),
        )
      : undefined;
  if (!scorer || !judgements) return found.slice(0, count).map((item) => ({ item }));
  const ranked = found
    .map((item, at) => ({ item, judgement: judgements[at] }))
    .sort((a, b) => b.item.score + b.judgement.share - (a.item.score + a.judgement.share));
  const isRival = rivalling(found[0], scorer, features);
  const [allowed, barred]: (typeof ranked)[] = [[], []];
  for (const each of ranked) {
    if (allowed.length === count) break;
    (isRival(each.item) ? allowed : barred).push(each);
  }
  return [...allowed, ...barred].slice(0, count);
}

/** The same, of the paths that a pool's search has found. Those through a hole are read with the words `around` it. */
export function rescoredPaths(
  { input, scoring }: OptionPool,
  paths: readonly Path[],
  count: number,
  around?: { before: TargetWord[]; after: TargetWord[] },
): Path[] {
  if (!input.models.scorer) return paths.slice(0, count);
  const { before = [], after = [] } = around ?? {};
  const found = paths.map(({ options, score }) => ({
    options,
    score,
    words: [...before, ...options.flatMap(({ words }) => words), ...after],
    // What the user has typed stands first, as an option that covers nothing and has no features.
    values: () => scoring.valuesOf(options.filter(({ start, end }) => start < end)),
  }));
  const weights = Object.fromEntries(scoring.names.map((name, at) => [name, scoring.weights[at]]));
  return rescored(input, found, { names: scoring.names, weights }, count).map(({ item }) => item);
}

/** The decoder with the scorer as further features. It needs models that have one. */
export function withScorer(decoder: Decoder): Decoder {
  const names = decoder.featureNames;
  return {
    ...decoder,
    featureNames: [...names, ...SCORER_FEATURES],
    decode(input, request) {
      const found = decoder.decode(input, { ...request, count: RESCORED, wide: true });
      return rescored(input, found, { names, weights: request.weights }, request.count).map(({ item, judgement }) => ({
        words: item.words,
        score: item.score + (judgement?.share ?? 0),
        values: () => Float64Array.of(...item.values(), ...SCORER_FEATURES.map((_, at) => judgement?.values[at] ?? 0)),
        pieces: () => (judgement ? reconsidered(item, judgement, input) : item.pieces()),
      }));
    },
  };
}

/** The pieces, each with a confidence that also goes by how likely the scorer finds its least likely word. */
function reconsidered(derivation: Derivation, judgement: Judgement, { models }: Input): Piece[] {
  const coefficients = Float64Array.from(models.scorer?.data.calibration ?? NO_CALIBRATION);
  return derivation.pieces().map((piece) => {
    if (piece.origin === 'term' || piece.words.length === 0) return piece;
    const likelihoods = piece.words.map((word) => judgement.words[derivation.words.indexOf(word)]);
    const clues = cluesTo(piece.confidence, Math.min(...likelihoods));
    return { ...piece, clues, confidence: chanceOf(clues, coefficients) };
  });
}

function cluesTo(confidence: number, logProbability: number): Float64Array {
  const chance = Math.min(Math.max(confidence, 0.001), 0.999);
  return Float64Array.of(1, Math.log(chance / (1 - chance)), Math.max(logProbability, LEAST_LOG_PROBABILITY));
}
