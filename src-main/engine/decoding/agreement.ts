// Gives the verbs, adjectives and determiners of a finished translation the forms that their nouns call for.

import type { TargetWord } from '../models/ngrams/target-model.ts';
import { Concord, columnsOf, gendersOf, PLURAL } from '../text/agreement/concord.ts';
import { disagreementsIn } from '../text/agreement/disagreements.ts';
import { Morphology } from '../text/morphology.ts';
import { kindOf } from '../text/tokens.ts';
import type { Decoder, Derivation } from './decoder.ts';
import type { Input } from './input.ts';

/** The word in another form. One that no example has keeps its id, by which it is spaced and capitalised. */
export function inForm(word: TargetWord, form: string, input: Input, because?: string): TargetWord {
  const id = input.models.base.target.vocabulary.find(form);
  const inflected = { was: word.inflected?.was ?? input.keysOf([word])[0], because };
  const { sources, space, isBare } = word;
  return id > 0 && word.text === undefined
    ? { word: id, sources, inflected }
    : { word: id > 0 ? id : word.word, sources, key: form, text: form, space, isBare, inflected };
}

/** The source words of the examples whose plural a target word translates. */
function singularsBehind({ sources }: TargetWord, { models: { base }, tokens }: Input): number[] {
  const morphology = Morphology.of(base.source.language);
  return sources.flatMap((position) => {
    const { key } = tokens[position];
    const lemmas = morphology?.analyse(key).filter(({ table, lemma }) => table === 'plural' && lemma !== key) ?? [];
    return lemmas.map(({ lemma }) => base.source.vocabulary.find(lemma)).filter((word) => word > 0);
  });
}

/** A noun that the examples have only for the singular of its source word, as *porte* for *doors*, is made a plural, if its determiner can follow. */
function inSourceNumber(words: readonly TargetWord[], at: number, input: Input, concord: Concord): TargetWord {
  const word = words[at];
  const { dictionary, paradigms, inflector } = input.models;
  const isLinked = (source: number): boolean => source > 0 && dictionary.linksBetween(source, word.word) > 0;
  if (word.text !== undefined || word.sources.some((position) => isLinked(input.words[position]))) return word;
  if (!singularsBehind(word, input).some(isLinked)) return word;
  const keys = input.keysOf(words);
  const key = keys[at];
  const columns = paradigms.nounColumns(key, concord);
  const { determiners, contractions, leading } = concord.rows;
  const before = keys.findLastIndex((other, place) => place < at && !leading.has(other));
  const row = determiners.get(keys[before]) ?? contractions.get(keys[before]);
  const wanted = PLURAL & gendersOf(columns);
  if (row && (columnsOf(row, keys[before]) & PLURAL) === 0 && !concord.determinerFor(keys, before, wanted)) return word;
  const plural = paradigms.isNoun(key, concord) && (columns & PLURAL) === 0 ? inflector.pluralOf(key) : undefined;
  const because = input.tokens[word.sources[word.sources.length - 1]].text;
  return plural && plural !== key ? inForm(word, plural, input, because) : word;
}

/** The words that are fixed stay as they are, and so do terms and copied words. */
export function agreeingWords(
  given: readonly TargetWord[],
  input: Input,
  isFixed: (at: number) => boolean = () => false,
): readonly TargetWord[] {
  const { base, paradigms } = input.models;
  const concord = Concord.of(base.target.language);
  if (!concord) return given;
  const words = given.map((word, at) => (isFixed(at) ? word : inSourceNumber(given, at, input, concord)));
  const keys = input.keysOf(words);
  const nounColumns = (at: number): number => {
    if (words[at] === given[at]) return paradigms.nounColumns(keys[at], concord);
    const singular = paradigms.nounColumns(input.keysOf([given[at]])[0], concord);
    return PLURAL & gendersOf(singular);
  };
  const isVerb = (position: number): boolean =>
    Morphology.of(base.source.language)
      ?.analyse(input.tokens[position].key)
      .some(({ table }) => table === 'verbs') ?? false;
  const sourcesOf = (at: number): number[] => words[at].sources.map((position) => input.words[position]);
  const kindAt = (at: number): string =>
    words[at].text === undefined ? base.target.kinds[words[at].word] : kindOf(keys[at]);
  const found = disagreementsIn(keys, concord, {
    isWord: (at) => kindAt(at) === 'word',
    isPunctuation: (at) => kindAt(at) === 'punctuation',
    nounColumns,
    isMeantAsPlural: (at) => singularsBehind(words[at], input).length > 0,
    adjectiveRow: (at, isPredicate) =>
      paradigms.adjectiveRow(keys[at], sourcesOf(at), concord, isPredicate, words[at].sources.some(isVerb)),
    verbRow: (at, isSure) => paradigms.verbRow(keys[at], sourcesOf(at), concord, isSure),
  });
  // The memory's own habit outranks the lists.
  const isAttested = (one: number, other: number): boolean => {
    const run = words.slice(Math.min(one, other), Math.max(one, other) + 1);
    if (run.some(({ inflected }) => inflected)) return false;
    return base.target.suffixes.find(run.map(({ word }) => word)).count > (run.length > 2 ? 0 : 1);
  };
  const mended = [...words];
  for (const { at, form, governor } of found) {
    if (isFixed(at) || (words[at].text !== undefined && !words[at].isBare) || isAttested(at, governor)) continue;
    mended[at] = inForm(words[at], form, input, keys[governor]);
  }
  return mended;
}

/** Its score stays that of the words which the search chose. A word that is yet to be corrected waits for that. */
export function agreeing(derivation: Derivation, input: Input, isCorrected = false): Derivation {
  const { neighbours } = derivation;
  const awaitsCorrection = (at: number): boolean =>
    input.corrections.some(({ start, end }) =>
      derivation.words[at].sources.some((source) => start <= source && source < end),
    );
  const words = agreeingWords(derivation.words, input, (at) => !isCorrected && awaitsCorrection(at));
  const heirOf = (word: TargetWord): TargetWord => words[derivation.words.indexOf(word)];
  return {
    ...derivation,
    words,
    neighbours: neighbours && ((most) => neighbours(most).map((other) => agreeing(other, input))),
    pieces: () => derivation.pieces().map((piece) => ({ ...piece, words: piece.words.map(heirOf) })),
  };
}

export function withAgreement(decoder: Decoder): Decoder {
  return {
    ...decoder,
    decode: (input, request) => decoder.decode(input, request).map((each) => agreeing(each, input)),
  };
}
