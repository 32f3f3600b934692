// Lets the neural scorer choose among the translations that a search has found. It makes none of its own.

import { mix } from '../base/random.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import { type Judgement, type NeuralScorer, SCORER_FEATURES } from '../models/scorer.ts';
import { chanceOf } from './confidence.ts';
import type { Decoder, Derivation } from './decoder.ts';
import type { Input } from './input.ts';
import type { Piece } from './option.ts';
import type { OptionPool } from './option-pool.ts';
import { asRead } from './output/joints.ts';
import { passageOf } from './precedents.ts';
import type { Weights } from './scoring.ts';
import type { Path } from './search/n-best.ts';

/** How many translations the search hands to the scorer, however many are asked for. */
export const RESCORED = 100;
/**
 * It reads none that the search puts further behind its first than this. It reads so many, and then goes on until they have so
 * many different prefixes, which is what reading costs. Reading all gained under 0.1 BLEU on the dev sets.
 */
const [MOST_BEHIND, LEAST_READ, MOST_PREFIXES] = [9, 20, 400];
/** It then looks at so many neighbours of its choice, and again at those of its next choice. More gained nothing on `multi30k` dev. */
const [NEIGHBOURS, MOST_STEPS] = [24, 2];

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

interface Judged<Item> {
  item: Item;
  judgement?: Judgement;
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

/** Those of the translations that have not been `seen`, each with its judgement. Nothing if the scorer cannot read them. */
function judgedAnew<Item extends Found>(
  input: Input,
  found: readonly Item[],
  seen: Set<string>,
): Judged<Item>[] | undefined {
  const fresh = found.filter((item) => {
    const text = input
      .keysOf(item.words)
      .map((key, at) => input.placeableOf(item.words[at]) ?? key)
      .join(' ');
    return !seen.has(text) && seen.add(text);
  });
  if (fresh.length === 0) return [];
  const spelt = fresh.map(({ words }) => asRead(words, input));
  return input.models.scorer
    ?.judge(
      passageOf(input),
      spelt.map(({ keys }) => keys),
    )
    ?.map((judgement, at) => ({
      item: fresh[at],
      judgement: { ...judgement, words: spelt[at].places.map((place) => judgement.words[place]) },
    }));
}

/** The `count` best once the scorer has had its say. Those that it may not prefer come last. */
function ranked<Item extends Found>(
  all: readonly Judged<Item>[],
  isRival: (other: Found) => boolean,
  count: number,
): Judged<Item>[] {
  const totalOf = ({ item, judgement }: Judged<Item>): number => item.score + (judgement?.share ?? 0);
  const [allowed, barred]: Judged<Item>[][] = [[], []];
  for (const each of all.toSorted((a, b) => totalOf(b) - totalOf(a))) {
    if (allowed.length === count) break;
    (isRival(each.item) ? allowed : barred).push(each);
  }
  return [...allowed, ...barred].slice(0, count);
}

/** The first of a search's translations, as many as the scorer has time for. */
function worthReading<Item extends Found>(found: readonly Item[]): readonly Item[] {
  const prefixes = new Set<number>();
  const end = found.findIndex((item, at) => {
    if (item.score < found[0].score - MOST_BEHIND) return true;
    let hash = 0;
    for (const { word } of item.words) {
      hash = mix(hash + word + 2);
      prefixes.add(hash);
    }
    return at >= LEAST_READ && prefixes.size > MOST_PREFIXES;
  });
  return end < 0 ? found : found.slice(0, end);
}

/** The `count` best of a search's translations, and of the neighbours of those that the scorer comes to prefer. */
function climbed<Item extends Found & { neighbours?(most: number): Item[] }>(
  input: Input,
  found: readonly Item[],
  features: Features,
  count: number,
): Judged<Item>[] {
  const { scorer } = input.models;
  const seen = new Set<string>();
  const all = judgedAnew(input, worthReading(found), seen);
  if (!scorer || !all?.length) return found.slice(0, count).map((item) => ({ item }));
  const isRival = rivalling(found[0], scorer, features);
  let last: Item | undefined;
  for (let step = 0; step < MOST_STEPS; step++) {
    const [{ item }] = ranked(all, isRival, 1);
    if (item === last) break;
    last = item;
    all.push(...(judgedAnew(input, item.neighbours?.(NEIGHBOURS) ?? [], seen) ?? []));
  }
  const chosen = ranked(all, isRival, count);
  // The others only fill up a long list, so that its length does not change its first.
  const others = chosen.length < count ? (judgedAnew(input, found.slice(0, count), seen) ?? []) : [];
  return [...chosen, ...ranked(others, isRival, count - chosen.length)];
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
  return climbed(input, found, { names: scoring.names, weights }, count).map(({ item }) => item);
}

/** The decoder with the scorer as further features. It needs models that have one. */
export function withScorer(decoder: Decoder): Decoder {
  const names = decoder.featureNames;
  return {
    ...decoder,
    featureNames: [...names, ...SCORER_FEATURES],
    decode(input, request) {
      const features = { names, weights: request.weights };
      const found = decoder.decode(input, { ...request, count: RESCORED, wide: true });
      return climbed(input, found, features, request.count).map(({ item, judgement }) => ({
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
