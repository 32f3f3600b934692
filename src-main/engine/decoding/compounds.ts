// Cuts a word that no example has into words that some do (Koehn and Knight 2003).

import { baseLanguage, shapeOf } from '../../../src-shared/casing.ts';
import { hasLiveWord } from '../corpus/occurrences.ts';
import type { Models } from '../models/models.ts';
import { isFunctionWord } from '../text/function-words.ts';
import { Morphology } from '../text/morphology.ts';
import { JOINING_HYPHEN, type Token } from '../text/tokens.ts';
import { entriesFor } from './headwords.ts';

const [SHORTEST_PART, LONGEST_WORD] = [3, 60];
/** A part as short as that must occur this often, since it may well stand in a longer word by chance. */
const LEAST_SHORT = 5;
const MOST_PARTS = 3;
/** German gives every noun a capital, so only its end tells a name such as *Steinberg*. The list is model-written. */
const GERMAN_NAME = /(berg|burg|dorf|hausen|heim|bach|stein|mann|furt|bauer|meier|müller|schmidt)$/;

export interface Compound {
  word: string;
  parts: Token[];
}

interface Part {
  key: string;
  /** With the letters that join it to the next. */
  length: number;
  count: number;
}

/** Where words are joined freely, most names of people and places can be read as compounds. */
function mayBeName({ key, text, start }: Token, language: string): boolean {
  if (shapeOf(text) === 'lower') return false;
  return baseLanguage(language) === 'de' ? GERMAN_NAME.test(key) : start > 0;
}

/**
 * Undefined unless the word is new, and is plainly made of others. In a language that does not join words freely, the
 * examples must have the parts side by side, so that *filesystem* is cut and *carpet* is not.
 */
export function compoundOf(token: Token, models: Models): Compound | undefined {
  const { base, sourceWords } = models;
  const { source } = base;
  const { kind, key, text } = token;
  if (kind !== 'word' || key.length < 2 * SHORTEST_PART || key.length > LONGEST_WORD || key.length !== text.length)
    return undefined;
  const joints = Morphology.of(source.language)?.grammar.joints?.split(',');
  const shapes = joints ? ['lower', 'capitalised', 'upper'] : ['lower', 'capitalised'];
  if (source.vocabulary.find(key) > 0 || !shapes.includes(shapeOf(text))) return undefined;
  if (joints && mayBeName(token, source.language)) return undefined;
  if (sourceWords.stems.formsOf(key).length > 0 || entriesFor(models, [token], false).length > 0) return undefined;

  const countOf = (...keys: string[]): number =>
    source.suffixes.find(keys.map((each) => source.vocabulary.find(each))).count;
  const partOf = (word: string, length: number): Part[] => {
    const count = countOf(word);
    const isSure =
      count >= (word.length > SHORTEST_PART ? 1 : LEAST_SHORT) &&
      hasLiveWord(base, source, source.vocabulary.find(word));
    return isSure && (!joints || !isFunctionWord(word, source.language)) ? [{ key: word, length, count }] : [];
  };
  const cutsOf = (rest: string, most: number): Part[][] => {
    const cuts = partOf(rest, rest.length).map((part) => [part]);
    for (let end = SHORTEST_PART; most > 1 && end <= rest.length - SHORTEST_PART; end++) {
      const joined = ['', ...(joints ?? [])].filter(
        (joint) => end - joint.length >= SHORTEST_PART && rest.slice(0, end).endsWith(joint),
      );
      for (const head of joined.flatMap((joint) => partOf(rest.slice(0, end - joint.length), end)))
        for (const tail of cutsOf(rest.slice(end), most - 1))
          if (joints || countOf(head.key, tail[0].key) + countOf(head.key, JOINING_HYPHEN, tail[0].key) > 0)
            cuts.push([head, ...tail]);
    }
    return cuts;
  };
  const meanOf = (parts: Part[]): number => parts.reduce((sum, { count }) => sum + Math.log(count), 0) / parts.length;
  const [best] = cutsOf(key, MOST_PARTS).sort((a, b) => a.length - b.length || meanOf(b) - meanOf(a));
  let offset = 0;
  const parts = best?.flatMap(({ key: part, length }, at): Token[] => {
    const start = token.start + offset;
    const written = text.slice(offset, offset + length);
    const after = (space: string): Token => ({ kind, text: written, space, start, key: part });
    offset += length;
    if (at === 0) return [after(token.space)];
    const before = best[at - 1].key;
    if (countOf(before, JOINING_HYPHEN, part) <= countOf(before, part)) return [after(' ')];
    return [{ kind: 'punctuation', text: '-', space: '', start, key: JOINING_HYPHEN }, after('')];
  });
  return parts && { word: text, parts };
}
