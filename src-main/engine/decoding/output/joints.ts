// How the parts of a compound come together. See `TargetWord.modifier`.

import { capitalise, decapitalise, shapeOf, upperCase } from '../../../../src-shared/casing.ts';
import { positions } from '../../base/arrays.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { JOINING_HYPHEN } from '../../text/tokens.ts';
import { sharedStart } from '../../text/word-forms.ts';
import type { Input } from '../input.ts';
import type { Piece } from '../option.ts';
import type { Written } from './figures.ts';

/** Writes each modifier in its form, and the word after it with no space. Capitals that must stay call for a hyphen. */
export function joinCompounds(words: readonly TargetWord[], keys: readonly string[], written: Written[]): void {
  words.forEach(({ modifier }, at) => {
    const [own, next] = [written[at], written[at + 1]];
    if (!modifier || !next) return;
    const isUpper = shapeOf(own.text) === 'upper';
    const fits = ({ text }: Written): boolean => shapeOf(text) !== 'mixed' && (shapeOf(text) === 'upper') === isUpper;
    const isClosed = !modifier.endsWith('-') && fits(own) && fits(next);
    const kept = sharedStart(keys[at], modifier);
    const joint = modifier.slice(kept).replace('-', '') + (isClosed ? '' : '-');
    own.text = own.text.slice(0, own.text.length - keys[at].length + kept) + (isUpper ? upperCase(joint) : joint);
    written[at + 1] = { space: '', text: isClosed ? decapitalise(next.text) : capitalise(next.text) };
  });
}

/** The token keys that the words have once they are written, and for each word the place of the last one that it is in. */
export function asRead(words: readonly TargetWord[], input: Input): { keys: string[]; places: number[] } {
  const keys: string[] = [];
  let joined = '';
  const places = input.keysOf(words).map((key, at) => {
    const { modifier } = words[at];
    joined += modifier ?? key;
    if (modifier && !modifier.endsWith('-') && at + 1 < words.length) return keys.length;
    keys.push(...(modifier ? [joined.replace('-', ''), JOINING_HYPHEN] : joined.split(' ')));
    joined = '';
    return keys.length - 1;
  });
  return { keys, places };
}

/** The pieces, with each compound as one of its own, which cites the examples of all its parts in turn. */
export function withCompoundsWhole(pieces: readonly Piece[]): Piece[] {
  const whole: Piece[] = [];
  let parts: Piece[] = [];
  for (const piece of pieces) {
    if (parts.length === 0 && piece.words.every(({ modifier }) => !modifier)) {
      whole.push(piece);
      continue;
    }
    const pieceOf = (words: TargetWord[]): Piece => ({
      ...piece,
      words,
      sources: words.flatMap(({ sources }) => sources),
    });
    let loose: TargetWord[] = [];
    for (const word of piece.words) {
      if (parts.length === 0 && !word.modifier) {
        loose.push(word);
        continue;
      }
      if (loose.length > 0) whole.push(pieceOf(loose));
      loose = [];
      parts.push(pieceOf([word]));
      if (word.modifier) continue;
      whole.push(merged(parts));
      parts = [];
    }
    if (loose.length > 0) whole.push(pieceOf(loose));
  }
  return [...whole, ...parts];
}

/** It has the origin of the part that most needs to be known: the user's correction, or else the least certain. */
function merged(parts: readonly Piece[]): Piece {
  const confidence = Math.min(...parts.map((part) => part.confidence));
  const [lead] = [
    ...parts.filter(({ correction }) => correction),
    ...parts.filter((part) => part.confidence === confidence),
  ];
  const most = Math.max(...parts.map(({ examples }) => examples.length));
  const examples = positions(0, most).flatMap((rank) => parts.flatMap((part) => part.examples[rank] ?? []));
  return {
    ...lead,
    words: parts.flatMap(({ words }) => words),
    sources: parts.flatMap(({ sources }) => sources),
    examples: [...new Set(examples)].slice(0, Math.max(most, parts.length)),
    confidence,
    mends: undefined,
  };
}
