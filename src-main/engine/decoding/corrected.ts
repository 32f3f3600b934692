// Writes the user's corrections into a translation. The search works with the usual words, of which the models know
// far more, so the sense, the word order and the inflection are still chosen well.
import type { Range } from '../../../src-shared/segment.ts';
import { positions } from '../base/arrays.ts';
import type { Correction, CorrectionHit, Corrections } from '../models/corrections/corrections.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import type { PhrasePair } from '../models/phrases/support.ts';
import { Morphology } from '../text/morphology.ts';
import { type TermHit, usesOf } from '../text/terms.ts';
import type { Derivation } from './decoder.ts';
import type { Input } from './input.ts';
import type { Piece } from './option.ts';

/** A correction may be misread from free wording, or meet another sense of its word. */
const CONFIDENCE = 0.6;
const SAMPLE = 40;
/** A translation of an article and the like is tried if it is not rarer than this. */
const LEAST_FORM_SHARE = 0.02;
/** The word before a correction is chosen again if another suits it this many times better. */
const BETTER_FIT = 5;
/** How many occurrences of a word count as much as what is known of similar words. */
const ANALOGY_WEIGHT = 2;

/** New words for a run of a translation's words. */
interface Patch extends Range {
  words: TargetWord[];
  hit: CorrectionHit;
  /** Set where the words only make way for the correction that follows. */
  mends?: boolean;
}

/** The corrections of an input's words. An approved term outranks one, and so does a term that forbids its words. */
export function correctionsIn({ models, words, tokens }: Input, terms: readonly TermHit[]): CorrectionHit[] {
  const keys = models.base.target.vocabulary.words;
  const hits = models.corrections.find(
    words,
    tokens.map(({ key }) => key),
  );
  return hits.filter(({ start, end, correction }) => {
    const now = correction.now.map((word) => ({ key: keys[word], text: keys[word] }));
    const touched = terms.filter((hit) => hit.start < end && start < hit.end);
    return !touched.some(({ term }) => term.status === 'approved' || usesOf(term, now).length > 0);
  });
}

/** Where these target words translate the words of a hit by one of `phrases`, in any form. */
export function placeOf(
  { start, end }: CorrectionHit,
  phrases: readonly number[][],
  words: readonly TargetWord[],
  { usage }: Corrections,
): Range | undefined {
  const ids = words.map(({ word }) => word);
  for (let at = 0; at < words.length; at++) {
    for (const phrase of phrases) {
      if (!usage.standsAt('target', phrase, ids, at)) continue;
      const sources = words.slice(at, at + phrase.length).flatMap((word) => word.sources);
      if (sources.some((position) => start <= position && position < end))
        return { start: at, end: at + phrase.length };
    }
  }
  return undefined;
}

/** The words with these corrections in place. The first `fixed` of them stay as they are. */
export function correctedWords(
  words: readonly TargetWord[],
  hits: readonly CorrectionHit[],
  input: Input,
  fixed = 0,
): TargetWord[] {
  const open = words.slice(fixed);
  const patches = patchesFor(open, hits, input);
  return [
    ...words.slice(0, fixed),
    ...open.flatMap((word, at) => {
      const patch = patches.find(({ start, end }) => start <= at && at < end);
      return !patch ? word : at === patch.start ? patch.words : [];
    }),
  ];
}

/** The derivation with the corrections in place, each as a piece of its own. */
export function corrected(derivation: Derivation, input: Input): Derivation {
  const patches = patchesFor(derivation.words, input.corrections, input);
  if (patches.length === 0) return derivation;
  const patchOf = (word: TargetWord): Patch | undefined => {
    const at = derivation.words.indexOf(word);
    return patches.find(({ start, end }) => start <= at && at < end);
  };
  const heirsOf = (word: TargetWord): TargetWord[] => {
    const patch = patchOf(word);
    return !patch ? [word] : derivation.words[patch.start] === word ? patch.words : [];
  };
  const cut = (piece: Piece): Piece[] => {
    if (!piece.words.some(patchOf)) return [piece];
    const parts: Piece[] = [];
    for (const word of piece.words) {
      const [patch, words, last] = [patchOf(word), heirsOf(word), parts.at(-1)];
      const sources = words.flatMap((each) => each.sources);
      if (words.length === 0) continue;
      if (patch && !patch.mends) parts.push(pieceOf(patch, input));
      else if (!last || last.origin === 'correction') parts.push({ ...piece, words, sources, mends: undefined });
      else
        parts[parts.length - 1] = { ...last, words: [...last.words, ...words], sources: [...last.sources, ...sources] };
    }
    return parts;
  };
  return { ...derivation, words: derivation.words.flatMap(heirsOf), pieces: () => derivation.pieces().flatMap(cut) };
}

function pieceOf({ words, hit: { start, end, correction } }: Patch, { models }: Input): Piece {
  return {
    words,
    sources: positions(start, end),
    origin: 'correction',
    examples: correction.examples.slice(0, 20),
    confidence: CONFIDENCE,
    correction: models.corrections.textOf(correction),
    isGuess: correction.isGuess,
  };
}

function patchesFor(words: readonly TargetWord[], hits: readonly CorrectionHit[], input: Input): Patch[] {
  const { corrections } = input.models;
  const patches: Patch[] = [];
  const isFree = ({ start, end }: Range): boolean => patches.every((other) => other.end <= start || end <= other.start);
  for (const hit of hits) {
    if (hit.isWithdrawn) continue;
    const { now, was, form } = hit.correction;
    const own = placeOf(hit, [now], words, corrections);
    const place = own ?? placeOf(hit, was, words, corrections);
    if (!place || !isFree(place)) continue;
    const old = words.slice(place.start, place.end);
    const sources = [...new Set([...positions(hit.start, hit.end), ...old.flatMap((word) => word.sources)])].sort(
      (a, b) => a - b,
    );
    const written = own
      ? old
      : wordsFor(hit.correction, input.keysOf(old), input, corrections).map((word) => ({ ...word, sources }));
    // Another form of the source word may be another part of speech, as *selected* is beside *select*.
    const isOtherForm = hit.correction.source.some((word, at) => input.words[hit.start + at] !== word);
    const isUninflected =
      written.every(({ word }, at) => word === now[at]) && old.some(({ word }, at) => word !== form[at]);
    if (!own && isOtherForm && isUninflected && now.length === 1) continue;
    patches.push({ ...place, hit, words: written });
    const mend = !own && mendBefore(words, place.start, written[0], input, corrections);
    if (mend && isFree(mend)) patches.push({ ...mend, hit, mends: true });
  }
  return patches;
}

/** The user's words, inflected as the `replaced` keys are. */
function wordsFor(
  { now, form, position }: Correction,
  replaced: string[],
  { models }: Input,
  { usage }: Corrections,
): Omit<TargetWord, 'sources'>[] {
  const { target } = models.base;
  const keys = target.vocabulary.words;
  const changed = form.findIndex(
    (word, at) => keys[word] !== replaced[at] && usage.areForms('target', keys[word], replaced[at] ?? ''),
  );
  // In a phrase such as *tableau de bord*, only the words before the first function word inflect.
  const link = now.findIndex((word) => !usage.isContent('target', word));
  const pluralOn = Morphology.of(target.language)?.grammar.pluralOn;
  return now.map((word, at) => {
    const inflects = pluralOn === 'all' || link >= 0 ? link < 0 || at < link : at === now.length - 1;
    const key =
      changed >= 0 && inflects ? models.inflector.like(keys[word], keys[form[changed]], replaced[changed]) : keys[word];
    const space = at > 0 ? target.spaceAt(position + at) : undefined;
    const id = target.vocabulary.find(key);
    if (id >= 0) return { word: id, key, space };
    const opens = target.starts[target.sentenceAt(position)] === position + at;
    const first = opens ? key[0] : target.formAt(position + at)[0];
    return { word: id, key, space, text: (first.toLowerCase() === key[0] ? first : key[0]) + key.slice(1) };
  });
}

/**
 * Another translation of the function words before position `end`, if that suits the word that now follows far better:
 * *de la* becomes *du* before *robinet*.
 */
function mendBefore(
  words: readonly TargetWord[],
  end: number,
  next: TargetWord,
  input: Input,
  { usage }: Corrections,
): Pick<Patch, 'start' | 'end' | 'words'> | undefined {
  const { base, phrases } = input.models;
  const last = words[end - 1]?.sources.at(-1);
  if (last === undefined) return undefined;
  const isFunction = (side: 'source' | 'target', word: number): boolean =>
    base[side].kinds[word] === 'word' && !usage.isContent(side, word);
  for (const [from, length] of [
    [last - 1, 2],
    [last, 2],
    [last, 1],
  ]) {
    const fragment = input.fragments[from]?.[length - 1];
    if (!fragment || !input.words.subarray(from, from + length).every((word) => isFunction('source', word))) continue;
    const contractions = length > 1 ? contractionsAt(from, input) : [];
    const own = phrases.pairsOf(fragment);
    const pairs = [
      ...own,
      ...contractions.filter((pair) => !own.some(({ words }) => words[0] === pair.words[0])),
    ].filter(
      (pair) =>
        pair.occurrences.length >= LEAST_FORM_SHARE * pair.rivals.length &&
        pair.words.length <= length &&
        pair.words.every((word) => isFunction('target', word)),
    );
    const [present] = pairs
      .filter(
        (pair) =>
          own.includes(pair) && pair.words.every((word, at) => words[end - pair.words.length + at]?.word === word),
      )
      .sort((a, b) => b.words.length - a.words.length);
    if (
      !present ||
      !words
        .slice(end - present.words.length, end)
        .every(({ sources }) => sources.every((at) => from <= at && at < from + length))
    )
      continue;
    // Words that may stand before the old word too are other choices, and not other forms.
    const [oldFit, newFit] = [fitBefore(words[end], input), fitBefore(next, input)];
    const lastOf = (pair: { words: readonly number[] }): number => pair.words[pair.words.length - 1];
    const [best] = pairs
      .filter((pair) => BETTER_FIT * oldFit(lastOf(pair)) < newFit(lastOf(pair)))
      .map((pair) => ({ pair, score: newFit(lastOf(pair)) * pair.occurrences.length }))
      .sort((a, b) => b.score - a.score);
    if (!best || best.score < BETTER_FIT * newFit(lastOf(present)) * present.occurrences.length) return undefined;
    const mended = input.phrase('phrase', from, from + length, best.pair).words;
    return { start: end - present.words.length, end, words: [...mended] };
  }
  return undefined;
}

/** The words that are linked to both of two input words and translate neither alone, as *du* is to *of the*. */
function contractionsAt(position: number, { fragments, models: { phrases } }: Input): PhrasePair[] {
  const [[first], [second]] = fragments.slice(position);
  const has = (pairs: PhrasePair[], word: number): boolean => pairs.some(({ words }) => words.includes(word));
  const [linked, alone] = [phrases.glossesOf(first), phrases.pairsOf(second)];
  return phrases
    .glossesOf(second)
    .filter(({ words }) => words.length === 1 && has(linked, words[0]) && !has(alone, words[0]));
}

/** How likely each word is before this one. Little is known of a new word, so words seen after the same ones speak for it. */
function fitBefore(next: TargetWord, input: Input): (before: number) => number {
  const { base, seams } = input.models;
  const { words, suffixes } = base.target;
  const sampleOf = (word: number, limit: number): number[] =>
    word > 0 ? suffixes.sample(suffixes.find([word]), limit) : [];
  const countOf = (...phrase: number[]): number => (phrase.every((word) => word > 0) ? suffixes.find(phrase).count : 0);
  const places = sampleOf(next.word, SAMPLE / 8);
  const similar = places
    .flatMap((place) => sampleOf(words[place - 1], Math.ceil(SAMPLE / places.length)))
    .map((place) => words[place + 1])
    .filter((word) => word > 0);
  const [key] = input.keysOf([next]);
  return (before) => {
    const shares = similar.map((word) => countOf(before, word) / countOf(word));
    const analogy = shares.length > 0 ? shares.reduce((sum, share) => sum + share) / shares.length : 0.1;
    const expected = analogy * Math.exp(seams.letterMisfit(before, key));
    return (countOf(before, next.word) + ANALOGY_WEIGHT * expected) / (countOf(next.word) + ANALOGY_WEIGHT);
  };
}
