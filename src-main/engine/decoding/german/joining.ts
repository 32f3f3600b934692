// Writes two German nouns as one word where they translate an English compound, as *Matrix Produkt* must be *Matrixprodukt*.

import { baseLanguage, shapeOf } from '../../../../src-shared/casing.ts';
import { type TargetWord, targetWord } from '../../models/ngrams/target-model.ts';
import { mayStandApart } from '../../text/agreement/english-phrases.ts';
import { isFunctionWord } from '../../text/function-words.ts';
import { JOINING_HYPHEN } from '../../text/tokens.ts';
import { singularsOf } from '../forms.ts';
import type { Input } from '../input.ts';

/** In letters. A longer word is easier to read with a hyphen. */
const LONGEST_CLOSED = 28;
/** So is a later part that is spelt as in English, if it has no more letters than this. */
const LONGEST_FOREIGN = 4;
/** More nouns in a row than this are a list. */
const MOST_PARTS = 5;
const SCREEN_UNITS = new Set(['pixel', 'bit', 'point']);

/** The words, with a `modifier` on each that is an earlier part of a compound. A fixed word is no part of one. */
export function joined(words: readonly TargetWord[], input: Input, isFixed: (at: number) => boolean): TargetWord[] {
  const { tokens, models } = input;
  const { source, target } = models.base;
  const { german, cases, modifiers } = models.paradigms;
  if (baseLanguage(source.language) !== 'en') return [...words];
  const keys = input.keysOf(words);
  const isKept = (at: number): boolean => words[at].sources.some((position) => tokens[position].key === keys[at]);
  /** One that stays as it is, such as *HDR*. */
  const isAbbreviation = (at: number): boolean =>
    isKept(at) &&
    /^\p{L}{2,}$/u.test(keys[at]) &&
    !input.isHeading &&
    words[at].sources.some((position) => shapeOf(tokens[position].text) === 'upper' && !input.shouted[position]);
  const isNoun = (at: number): boolean =>
    words[at].text === undefined && words[at].sources.length > 0 && german.isNoun(keys[at]) && !isAbbreviation(at);

  /** `length` is that of the parts before it that are written closed. */
  const modifierAt = (at: number, length: number): string | undefined => {
    if (at + 1 === words.length || isFixed(at) || isFixed(at + 1) || !isNoun(at + 1)) return undefined;
    const isShort = words[at].key === undefined && isAbbreviation(at);
    if (!(isShort || isNoun(at)) || !translateCompound(words[at], words[at + 1], input)) return undefined;
    // The memory's own habit outranks the rule.
    if (target.suffixes.find([words[at].word, words[at + 1].word]).count > 1) return undefined;
    if (isShort) return `${keys[at]}-`;
    if (cases.isGenitive(keys[at]) || german.isInfinitive(keys[at]) || keys[at].endsWith(keys[at + 1]))
      return undefined;
    const modifier = modifiers.of(keys[at], keys[at + 1]);
    const isLong = length + modifier.length + keys[at + 1].length > LONGEST_CLOSED;
    const isForeign = isKept(at + 1) && keys[at + 1].length <= LONGEST_FOREIGN;
    return (isLong || isForeign) && !modifier.endsWith('-') ? `${modifier}-` : modifier;
  };
  let [parts, length] = [0, 0];
  return words.map((word, at) => {
    const modifier = parts + 1 < MOST_PARTS ? modifierAt(at, length) : undefined;
    parts = modifier ? parts + 1 : 0;
    length = modifier && !modifier.endsWith('-') ? length + modifier.length : 0;
    return modifier === word.modifier ? word : targetWord(word.word, word.sources, { ...word, modifier });
  });
}

/** Whether the source words of two nouns stand side by side, in the same order, as the parts of a compound do. */
function translateCompound(one: TargetWord, other: TargetWord, input: Input): boolean {
  const { tokens } = input;
  const [last, next] = [Math.max(...one.sources), Math.min(...other.sources)];
  const isAdjacent = next === last + 1 || (next === last + 2 && tokens[last + 1].key === JOINING_HYPHEN);
  if (!isAdjacent || /\s\s|[\n\t]/.test(tokens[next].space)) return false;
  const [first, second] = [tokens[last], tokens[next]];
  if ([first, second].some(({ kind, key }) => kind !== 'word' || isFunctionWord(key, 'en'))) return false;
  // In *the option Save*, the second word is a name.
  if (shapeOf(second.text) !== 'lower' && shapeOf(first.text) === 'lower') return false;
  const isPlural = (position: number): boolean => singularsOf([position], input).length > 0;
  if (isPlural(last) && shapeOf(first.text) !== 'upper') return false;
  if (isMeasure(last, isPlural(next), input)) return false;
  const keys = tokens.map(({ key }) => key);
  return !mayStandApart(keys, last, next, isPlural(next));
}

/** Whether a number counts this noun and not the next, as in *a 10 page report* and *5 minute intervals*. */
function isMeasure(noun: number, isNextPlural: boolean, { tokens, models }: Input): boolean {
  const at = noun - (tokens[noun - 1]?.key === JOINING_HYPHEN ? 2 : 1);
  if (tokens[at]?.kind !== 'number') return false;
  if (models.base.locales.source.unitOf(tokens[noun].text) || SCREEN_UNITS.has(tokens[noun].key)) return true;
  return !isNextPlural && tokens[at].text !== '1' && (at === 0 || isFunctionWord(tokens[at - 1].key, 'en'));
}
