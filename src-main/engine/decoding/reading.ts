// Which words of the examples an input's tokens are, where its capitals or contractions hide that.
import { shapeOf, upperCase } from '../../../src-shared/casing.ts';
import { fold } from '../../../src-shared/fold.ts';
import { readingOf } from '../corpus/fuzzy/match-score.ts';
import type { Side } from '../corpus/side.ts';
import { foldedWords, UNKNOWN } from '../corpus/vocabulary.ts';
import { otherWording } from '../text/contractions.ts';
import type { Token } from '../text/tokens.ts';

const SAMPLE = 16;
/** A word in capitals that is no longer than this may well be an abbreviation. */
const ABBREVIATION = 3;

export interface Reading {
  /** The id of each token in the source vocabulary, or `UNKNOWN`. */
  words: Int32Array;
  /** Whether each is an ordinary word that is in capitals for emphasis, and so no abbreviation or name. */
  shouted: boolean[];
  /** Whether the whole input is in capitals for emphasis. */
  isHeading: boolean;
}

export function read(side: Side, tokens: readonly Token[]): Reading {
  const isUpper = (token?: Token): boolean => token?.kind === 'word' && shapeOf(token.text) === 'upper';
  const all = tokens.filter(({ kind }) => kind === 'word');
  const inCapitals = all.every(({ text }) => text !== text.toLowerCase() && !/[^\P{Ll}ß]/u.test(text));
  // Too many words for them all to be abbreviations.
  const surelyHeading = inCapitals && all.filter(({ text }) => text.length > ABBREVIATION).length >= 2;
  const words = side.encode(tokens);
  const shouted = tokens.map((token, at) => {
    if (token.kind !== 'word') return false;
    words[at] = knownAs(side, token) ?? UNKNOWN;
    if (!isUpper(token) || (all.length === 1 && token.text.length < ABBREVIATION)) return false;
    // A lone word in capitals among others, as in "set HOME first", names something, unless it is a label: "NOTE: …".
    const isLabel = token === all[0] && /^[:!：]$/.test(tokens[at + 1]?.text ?? '');
    if (!inCapitals && !isLabel && !isUpper(tokens[at - 1]) && !isUpper(tokens[at + 1])) return false;
    const isLong = token.text.length > ABBREVIATION;
    // French, for one, may leave the accents off its capitals.
    if (words[at] === UNKNOWN && isLong) words[at] = foldedWords(side.vocabulary).indexOf(fold(token.key));
    const shapes = formsOf(side, words[at]).map(shapeOf);
    if (shapes.length === 0) return surelyHeading && isLong;
    return surelyHeading ? shapes.some((shape) => shape !== 'upper') : !shapes.includes('upper');
  });
  rewordContractions(side, tokens, words);
  const isHeading = surelyHeading || (inCapitals && all.length > 1 && shouted.includes(true));
  return { words, shouted, isHeading };
}

function formsOf(side: Side, word: number, most = SAMPLE): string[] {
  return side.suffixes.sample(side.suffixes.find([word]), most).map((at) => side.formAt(at));
}

/** The token's own word, or else one that differs from it only by what capitals hide, on either side. */
function knownAs(side: Side, token: Token): number | undefined {
  const { language, vocabulary, homographs } = side;
  const [own, reading] = [vocabulary.find(token.key), readingOf(token, language)];
  if (own !== UNKNOWN && (reading === token.key || side.formTexts.find(token.text) !== UNKNOWN)) return own;
  const capitals = upperCase(token.text, language);
  const isSame = (text: string): boolean =>
    readingOf({ ...token, text, key: '' }, language) === reading ||
    (upperCase(text, language) === capitals && [text, token.text].some((one) => shapeOf(one) === 'upper'));
  const count = (word: number): number => side.suffixes.find([word]).count;
  const fitting = homographs
    .of(token.key)
    .filter((word) => vocabulary.words[word] === reading || formsOf(side, word).some(isSame));
  return fitting.sort((a, b) => count(b) - count(a))[0];
}

/** Reads *don't* as *do not* where the examples have only that, and the other way round. */
function rewordContractions(
  { vocabulary, suffixes, language }: Side,
  tokens: readonly Token[],
  words: Int32Array,
): void {
  for (let at = 0; at + 1 < tokens.length; at++) {
    const other = otherWording(tokens[at].key, tokens[at + 1].key, language)?.map((key) => vocabulary.find(key));
    if (!other || other.includes(UNKNOWN)) continue;
    const own = [words[at], words[at + 1]];
    const isContracted = tokens[at + 1].space === '';
    const isAttested = suffixes.find(other).count > 0;
    if (
      own.includes(UNKNOWN) ? isContracted || isAttested : isAttested && isContracted && suffixes.find(own).count === 0
    )
      words.set(other, at++);
  }
}
