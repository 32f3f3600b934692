// Gives the verbs, adjectives and determiners of a finished translation the forms that their nouns call for.

import { linksAt } from '../alignment/bitext.ts';
import { once } from '../base/once.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import { Concord, columnsOf, gendersOf, PLURAL } from '../text/agreement/concord.ts';
import { disagreementsIn } from '../text/agreement/disagreements.ts';
import { Morphology } from '../text/morphology.ts';
import { kindOf } from '../text/tokens.ts';
import type { Decoder, Derivation } from './decoder.ts';
import { inForm, singularsOf } from './forms.ts';
import { declined } from './german/declining.ts';
import { joined } from './german/joining.ts';
import type { Input } from './input.ts';

/** A memory that has a preposition and an article apart this many times as often as joined does not join them. */
const APART = 10;
const SAMPLE = 30;

function isInCorrection({ sources }: TargetWord, { corrections }: Input): boolean {
  return corrections.some(({ start, end }) => sources.some((source) => start <= source && source < end));
}

/** The position of the word before a noun and its leading adjectives, or -1. */
function placeBefore(keys: readonly string[], noun: number, concord: Concord): number {
  return keys.findLastIndex((key, at) => at < noun && !concord.rows.leading.has(key));
}

/**
 * A noun that the examples have only for the singular of its source word, as *porte* for *doors*, is made a plural. It must not
 * stand where a verb does, since *wears* is no plural.
 */
function inSourceNumber(
  words: readonly TargetWord[],
  keys: string[],
  at: number,
  input: Input,
  concord: Concord,
): TargetWord {
  const [word, key] = [words[at], keys[at]];
  const { dictionary, paradigms, inflector } = input.models;
  const isLinked = (source: number): boolean => source > 0 && dictionary.linksBetween(source, word.word) > 0;
  // A correction's word may be newer than the dictionary.
  const translates = (singular: number): boolean => isInCorrection(word, input) || isLinked(singular);
  if (word.text !== undefined || !singularsOf(word.sources, input).some(translates)) return word;
  if (concord.isOfGrammar(key) || concord.rows.leading.has(key)) return word;
  const place = placeBefore(keys, at, concord);
  const before = keys[place] ?? '';
  const hasDeterminer = concord.rows.determiners.has(before) || concord.rows.contractions.has(before);
  if (hasDeterminer && concord.words.subjects.has(keys[place - 1])) return word;
  const followsSubject =
    concord.words.subjects.has(before) || concord.words.clitics.has(before) || paradigms.isNoun(before, concord);
  if (!hasDeterminer && followsSubject && concord.readings(key, 'verbs').length > 0) return word;
  // Of *drip trays*, the last word tells the number of *le bac*, and neither tells that of *d'égouttage*.
  const last = Math.max(...word.sources);
  if ((hasDeterminer ? [last] : word.sources).some((position) => isLinked(input.words[position]))) return word;
  const isSingular = paradigms.isNoun(key, concord) && (paradigms.nounColumns(key, concord) & PLURAL) === 0;
  const plural = isSingular ? inflector.pluralOf(key) : undefined;
  return plural && plural !== key ? inForm(word, plural, input, input.tokens[last].text) : word;
}

/** What becomes of each word. An article that its preposition has taken in becomes nothing. */
type Heirs = readonly (TargetWord | undefined)[];

/** The words that are fixed stay as they are, and so do terms and copied words. */
export function agreeingWords(
  given: readonly TargetWord[],
  input: Input,
  isFixed: (at: number) => boolean = () => false,
): readonly TargetWord[] {
  return heirsOf(given, input, isFixed).filter((word) => word !== undefined);
}

function heirsOf(given: readonly TargetWord[], input: Input, isFixed: (at: number) => boolean): Heirs {
  if (input.models.paradigms.german.applies) return declined(joined(given, input, isFixed), input, isFixed);
  const concord = Concord.of(input.models.base.target.language);
  if (!concord) return given;
  const keys = input.keysOf(given);
  const words = given.map((word, at) => (isFixed(at) ? word : inSourceNumber(given, keys, at, input, concord)));
  const heirs = inAgreement(words, given, input, concord, isFixed);
  // A noun stays in the singular if its determiner could not follow.
  const isStranded = (at: number): boolean => {
    const place = placeBefore(keys, at, concord);
    const row = concord.rows.determiners.get(keys[place]) ?? concord.rows.contractions.get(keys[place]);
    return row !== undefined && heirs[place] === given[place] && (columnsOf(row, keys[place]) & PLURAL) === 0;
  };
  const kept = words.map((word, at) => (word !== given[at] && isStranded(at) ? given[at] : word));
  const isKept = kept.every((word, at) => word === words[at]);
  return contracted(isKept ? heirs : inAgreement(kept, given, input, concord, isFixed), input, concord, isFixed);
}

/** Joins a preposition and the article after it, as *de le* must be *du*. The same word may be a pronoun, or part of a name. */
function contracted(heirs: Heirs, input: Input, concord: Concord, isFixed: (at: number) => boolean): Heirs {
  const { source, target } = input.models.base;
  const keys = heirs.map((word) => (word ? input.keysOf([word])[0] : ''));
  const mended = [...heirs];
  for (let at = 1; at + 1 < heirs.length; at++) {
    const [preposition, article, next] = [heirs[at - 1], heirs[at], keys[at + 1]];
    const form = concord.rows.merges.get(`${keys[at - 1]}_${keys[at]}`)?.[1];
    if (!form || !preposition || !article || isFixed(at - 1) || isFixed(at)) continue;
    if (preposition.text !== undefined || article.text !== undefined || concord.isElided(keys[at], next)) continue;
    if (!article.sources.some((position) => Morphology.of(source.language)?.isArticle(input.tokens[position].key)))
      continue;
    if (!concord.rows.leading.has(next) && !input.models.paradigms.isNoun(next, concord)) continue;
    const countOf = (...words: number[]): number => target.suffixes.find(words).count;
    if (countOf(preposition.word, article.word, target.vocabulary.find(next)) > 0) continue;
    if (timesApart(preposition.word, article.word, input) > APART * (countOf(target.vocabulary.find(form)) + 1))
      continue;
    const sources = [...new Set([...preposition.sources, ...article.sources])].sort((a, b) => a - b);
    const inflected = { was: `${keys[at - 1]} ${keys[at]}` };
    [mended[at - 1], mended[at]] = [inForm({ ...preposition, sources, inflected }, form, input, next), undefined];
  }
  return mended;
}

/** About how often the examples have the two side by side as a preposition and an article, and not as in *de le fermer*. */
function timesApart(preposition: number, article: number, { models }: Input): number {
  const { source, target } = models.base;
  const found = target.suffixes.find([preposition, article]);
  const sample = target.suffixes.sample(found, SAMPLE).map((position) => target.sentenceAt(position));
  const articles = sample.filter((example) => {
    const [keys, words] = [source.keysOf(example), target.sentence(example)];
    return linksAt(models.links, example).some(
      ([from, to]) =>
        words[to - 1] === preposition && words[to] === article && Morphology.of(source.language)?.isArticle(keys[from]),
    );
  });
  return sample.length && (found.count * articles.length) / sample.length;
}

/** `words` are the `given` ones, with their nouns in the right number. */
function inAgreement(
  words: readonly TargetWord[],
  given: readonly TargetWord[],
  input: Input,
  concord: Concord,
  isFixed: (at: number) => boolean,
): Heirs {
  const { base, paradigms } = input.models;
  const sourceForms = Morphology.of(base.source.language);
  const keys = input.keysOf(words);
  /** Whether it is a dictionary's noun, and was looked up by the singular of its source word. */
  const isLookedUpPlural = (at: number): boolean => {
    const source = words[at].sources.map((position) => input.tokens[position].key);
    if (!words[at].isBare || !Morphology.of(base.target.language)?.isPlural(keys[at])) return false;
    return source.some((key) => sourceForms?.isPlural(key)) && input.models.general?.entriesOf(source).length === 0;
  };
  const nounColumns = (at: number): number => {
    if (isLookedUpPlural(at)) return PLURAL & gendersOf(paradigms.nounColumns(keys[at], concord));
    if (words[at] === given[at]) return paradigms.nounColumns(keys[at], concord);
    const singular = paradigms.nounColumns(input.keysOf([given[at]])[0], concord);
    return PLURAL & gendersOf(singular);
  };
  const isVerb = (position: number): boolean =>
    sourceForms?.analyse(input.tokens[position].key).some(({ table }) => table === 'verbs') ?? false;
  const sourcesOf = (at: number): number[] => words[at].sources.map((position) => input.words[position]);
  const kindAt = (at: number): string =>
    words[at].text === undefined ? base.target.kinds[words[at].word] : kindOf(keys[at]);
  const found = disagreementsIn(keys, concord, {
    isWord: (at) => at < words.length && kindAt(at) === 'word',
    isNoun: (at) => words[at] !== given[at] || isLookedUpPlural(at) || paradigms.isNoun(keys[at], concord),
    isPunctuation: (at) => kindAt(at) === 'punctuation',
    nounColumns,
    isMeantAsPlural: (at) => words[at].sources.some((position) => sourceForms?.isPlural(input.tokens[position].key)),
    adjectiveRow: (at, isPredicate) =>
      paradigms.adjectiveRow(keys[at], sourcesOf(at), concord, isPredicate, words[at].sources.some(isVerb)),
    verbRow: (at, isSure) => paradigms.verbRow(keys[at], sourcesOf(at), concord, isSure),
  });
  // The memory's own habit outranks the lists.
  const isAttested = (one: number, other: number): boolean => {
    const run = words.slice(Math.min(one, other), Math.max(one, other) + 1);
    // A word that no example has goes by the id of one like it, whose neighbours say nothing of its own.
    const standsIn = ({ word, key }: TargetWord): boolean =>
      key !== undefined && key !== base.target.vocabulary.words[word];
    if (run.some((word) => word.inflected || standsIn(word))) return false;
    return base.target.suffixes.find(run.map(({ word }) => word)).count > (run.length > 2 ? 0 : 1);
  };
  const isOpen = (at: number): boolean => !isFixed(at) && (words[at].text === undefined || words[at].isBare === true);
  const mended: (TargetWord | undefined)[] = [...words];
  for (const { at, form, governor } of found) {
    if (!isOpen(at) || isAttested(at, governor)) continue;
    const because = keys[governor];
    if (form === concord.fusionOf(keys, at)) {
      if (!isOpen(at - 1)) continue;
      const sources = [...new Set([...words[at - 1].sources, ...words[at].sources])];
      const inflected = { was: `${keys[at - 1]} ${keys[at]}` };
      [mended[at - 1], mended[at]] = [
        inForm({ ...words[at - 1], sources, inflected }, form, input, because),
        undefined,
      ];
      continue;
    }
    const before = at > 0 ? concord.before(keys[at - 1], form) : undefined;
    if (before && before !== keys[at - 1] && mended[at - 1] === words[at - 1]) {
      if (!isOpen(at - 1)) continue;
      // Where *ne* has been typed, the search cannot know it for the *n'* of its own *n'est*.
      mended[at - 1] = keys[at - 2] === before ? undefined : inForm(words[at - 1], before, input, form);
    }
    mended[at] = inForm(words[at], concord.before(form, keys[at + 1] ?? ''), input, because);
  }
  return mended;
}

/** Its score stays that of the words which the search chose. A word that is yet to be corrected waits for that. */
export function agreeing(derivation: Derivation, input: Input, isCorrected = false): Derivation {
  const { score, values, neighbours } = derivation;
  // Of most translations that a search finds, only the score is ever asked for.
  const heirs = once(() =>
    heirsOf(derivation.words, input, (at) => !isCorrected && isInCorrection(derivation.words[at], input)),
  );
  const words = once(() => heirs().filter((word) => word !== undefined));
  const heirOf = (word: TargetWord): TargetWord | [] => heirs()[derivation.words.indexOf(word)] ?? [];
  return {
    score,
    values,
    get words(): readonly TargetWord[] {
      return words();
    },
    neighbours: neighbours && ((most) => neighbours(most).map((other) => agreeing(other, input))),
    pieces: () => derivation.pieces().map((piece) => ({ ...piece, words: piece.words.flatMap(heirOf) })),
  };
}

export function withAgreement(decoder: Decoder): Decoder {
  return {
    ...decoder,
    decode: (input, request) => decoder.decode(input, request).map((each) => agreeing(each, input)),
  };
}
