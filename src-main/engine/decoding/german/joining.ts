// Writes two German nouns as one word where they translate an English compound, as *Matrix Produkt* must be *Matrixprodukt*.

import { baseLanguage, shapeOf } from '../../../../src-shared/casing.ts';
import { type TargetWord, targetWord } from '../../models/ngrams/target-model.ts';
import { isFunctionWord } from '../../text/function-words.ts';
import { JOINING_HYPHEN } from '../../text/tokens.ts';
import { singularsOf } from '../forms.ts';
import type { Input } from '../input.ts';

/** In letters. Longer parts are easier to read with a hyphen. */
const LONGEST_CLOSED = 28;
/** So is a later part that is spelt as in English, if it has no more letters than this. */
const LONGEST_FOREIGN = 4;
/** After these verbs, two nouns may be two objects: *give the user access*. */
const GIVING = /^(giv|gave|grant|den[yi]|allow|offer|tell|told)/;

/** The words, with a `modifier` on each that is the earlier part of a compound. A fixed word is no part of one. */
export function joined(words: readonly TargetWord[], input: Input, isFixed: (at: number) => boolean): TargetWord[] {
  const { tokens, models } = input;
  const { source, target } = models.base;
  const { german } = models.paradigms;
  const keys = input.keysOf(words);
  const isFromEnglish = baseLanguage(source.language) === 'en';
  /** An abbreviation that stays as it is, such as *HDR*. */
  const isAbbreviation = (at: number): boolean =>
    words[at].sources.some(
      (position) => tokens[position].key === keys[at] && shapeOf(tokens[position].text) === 'upper',
    );
  const isPart = (at: number): boolean =>
    !isFixed(at) && words[at].text === undefined && words[at].sources.length > 0 && german.isNoun(keys[at]);

  const modifierAt = (at: number): string | undefined => {
    if (!isFromEnglish || at + 1 === words.length || !isPart(at + 1) || isAbbreviation(at + 1)) return undefined;
    const isShort =
      !isFixed(at) &&
      !input.isHeading &&
      words[at].key === undefined &&
      /^\p{L}{2,}$/u.test(keys[at]) &&
      isAbbreviation(at) &&
      !input.shouted[words[at].sources[0]];
    if (!isShort && !isPart(at)) return undefined;
    const [last, next] = [Math.max(...words[at].sources), Math.min(...words[at + 1].sources)];
    const isAdjacent = next === last + 1 || (next === last + 2 && tokens[last + 1].key === JOINING_HYPHEN);
    if (!isAdjacent || /\s\s|[\n\t]/.test(tokens[next].space)) return undefined;
    const [first, second] = [tokens[last], tokens[next]];
    if ([first, second].some(({ kind, key }) => kind !== 'word' || isFunctionWord(key, 'en'))) return undefined;
    // In *the option Save*, the second word is a name.
    if (shapeOf(second.text) !== 'lower' && shapeOf(first.text) === 'lower') return undefined;
    if (tokens.slice(Math.max(last - 3, 0), last).some(({ key }) => GIVING.test(key))) return undefined;
    // The memory's own habit outranks the rule.
    if (target.suffixes.find([words[at].word, words[at + 1].word]).count > 1) return undefined;
    if (isShort) return `${keys[at]}-`;
    if (singularsOf([last], input).length > 0 || german.isGenitive(keys[at]) || keys[at].endsWith(keys[at + 1]))
      return undefined;
    const modifier = german.modifierOf(keys[at], keys[at + 1]);
    const isLong = modifier.length + keys[at + 1].length > LONGEST_CLOSED;
    const isForeign = second.key === keys[at + 1] && second.key.length <= LONGEST_FOREIGN;
    return (isLong || isForeign) && !modifier.endsWith('-') ? `${modifier}-` : modifier;
  };
  return words.map((word, at) => {
    const modifier = modifierAt(at);
    return modifier === word.modifier ? word : targetWord(word.word, word.sources, { ...word, modifier });
  });
}
