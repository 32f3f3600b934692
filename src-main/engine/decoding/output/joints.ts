// How the parts of a compound come together. See `TargetWord.modifier`.

import { capitalise, decapitalise, shapeOf, upperCase } from '../../../../src-shared/casing.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { JOINING_HYPHEN } from '../../text/tokens.ts';
import { sharedStart } from '../../text/word-forms.ts';
import type { Input } from '../input.ts';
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
