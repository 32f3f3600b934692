// The search moves each number by itself. This keeps together what only has its value as a whole: a range, a
// fraction, a size, an amount in accountants' brackets.

import { positions } from '../../base/arrays.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import type { Quantity } from '../../text/quantities/quantity.ts';
import type { Input } from '../input.ts';

/** A word as it will stand in the translation. */
export interface Written {
  space: string;
  text: string;
  /** Set where it is a whole quantity: the input positions of that. Its other words have no text. */
  quantity?: number[];
}

/** A quantity of the input, and the positions of its tokens. */
export interface Placed {
  quantity: Quantity;
  own: number[];
}

const JOINT = /^[-–/x×]$/;
const FRACTION = /^ \d\d?\/\d\d?(?![\d/])/;

/** The examples' spacing could make a minus sign of the dash in 400-425. */
export function closeRanges(input: Input, words: readonly TargetWord[], written: Written[]): void {
  for (let at = 2; at < words.length; at++) {
    const last = input.placeableOf(words[at]);
    if (last === undefined || input.placeableOf(words[at - 2]) !== last - 2) continue;
    const [first, joint, second] = input.tokens.slice(last - 2, last + 1);
    if (first.kind !== 'number' || second.kind !== 'number' || !JOINT.test(written[at - 1].text)) continue;
    if (joint.kind === 'punctuation' || JOINT.test(joint.text))
      [written[at - 1].space, written[at].space] = [joint.space, second.space];
  }
}

/** Where a quantity's figure stands, or the quantity that was written whole. */
export function placeOf(
  input: Input,
  { own }: Placed,
  words: readonly TargetWord[],
  written: Written[],
): number | undefined {
  return positions(0, words.length).find(
    (at) =>
      written[at].text !== '' && (written[at].quantity === own || own.includes(input.placeableOf(words[at]) ?? -1)),
  );
}

/** Takes a word out and gives its text. The next word inherits its space, if it needs one. */
export function take(written: Written[], at: number): string {
  const { text, space } = written[at];
  const next = written.slice(at + 1).find((word) => word.text !== '');
  if (next && /^[\p{L}\p{N}]/u.test(next.text)) next.space ||= space;
  written[at] = { space: '', text: '' };
  return text;
}

/** Mends the figures that have come apart, once each quantity is written. */
export function joinFigures(
  input: Input,
  placed: readonly Placed[],
  words: readonly TargetWord[],
  written: Written[],
): void {
  const { tokens } = input;
  const shown = (from = 0, to = words.length): number[] => positions(from, to).filter((at) => written[at].text !== '');
  const figureOf = (one: Placed): number | undefined => placeOf(input, one, words, written);
  const copyOf = (position: number): number | undefined =>
    shown().find((at) => words[at].sources.includes(position) && written[at].text === tokens[position].text);

  // The word that the last figure is in, which may be one that it was joined to.
  let first: number | undefined;
  for (const [rank, one] of placed.entries()) {
    const [left, second] = [placed[rank - 1], figureOf(one)];
    const [from, to] = [first, one.own[0]];
    first = second;
    if (from === undefined || second === undefined || from === second) continue;
    const gap = input.whole?.text.slice(left.quantity.end, one.quantity.start) ?? '';
    const isMixed =
      /^\d+$/.test(left.quantity.text) &&
      FRACTION.test(input.whole?.text.slice(left.quantity.end, left.quantity.end + 8) ?? '');
    // The first figure's unit may stand apart from it.
    if (!isMixed && !(JOINT.test(gap) && (left.own.length === 1 || written[from].quantity))) continue;
    const between = from < second ? shown(from + 1, second) : undefined;
    const joint = isMixed ? undefined : copyOf(to - 1);
    if (between?.length === 1 && JOINT.test(written[between[0]].text) && !isMixed) {
      written[between[0]].space = written[second].space = '';
      continue;
    }
    // The examples may have a word for the dash, as in "4 à 6".
    if (between && (isMixed ? between.length === 0 : joint === undefined && between.length > 0)) continue;
    // Some languages name a fraction's denominator first, as in 2分の1.
    if (gap === '/' && joint === undefined && shown(second + 1, Math.max(from, second + 1)).length > 0) continue;
    if (joint !== undefined) take(written, joint);
    // The unit follows the last figure, so the first moves to it.
    const { space } = written[from];
    written[second].text = take(written, from) + gap + written[second].text;
    written[second].space ||= space;
  }

  for (const one of placed) {
    const [before, after] = [one.own[0] - 1, one.own[one.own.length - 1] + 1];
    if (tokens[before]?.text !== '(' || tokens[after]?.text !== ')') continue;
    const [open, figure, close] = [copyOf(before), figureOf(one), copyOf(after)];
    if (open === undefined || figure === undefined || close === undefined || (open < figure && figure < close))
      continue;
    const [opening, closing] = [take(written, open), take(written, close)];
    const isOwn = (at: number): boolean => words[at].sources.some((position) => one.own.includes(position));
    let last = figure;
    for (const at of shown(figure + 1)) {
      if (!isOwn(at)) break;
      last = at;
    }
    written[figure].text = opening + written[figure].text;
    written[last].text += closing;
  }
  const [start] = shown();
  if (start > 0) written[start].space = '';
}
