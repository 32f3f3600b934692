// Mends the units that the examples' words put after a quantity.

import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { isFunctionWord } from '../../text/function-words.ts';
import { closingPercentIn, percentInWordsAt } from '../../text/percent.ts';
import type { UnitForm } from '../../text/quantities/locale.ts';
import { type Amount, type Quantity, sameUnit, unitOf } from '../../text/quantities/quantity.ts';
import { readQuantities } from '../../text/quantities/reading.ts';
import type { Input } from '../input.ts';
import { type Placed, placeOf, take, type Written } from './figures.ts';

/** In words, as in *pour cent*. */
const LONGEST_UNIT = 2;
/** What follows the first figure of 5-10, 1/2 and 2 1/2. */
const JOINED = /^[-–/]\d|^ \d+\/\d/;

/** The words of each such unit that follows a figure directly, or another of them. */
function unitsAfter(
  input: Input,
  figure: number,
  words: readonly TargetWord[],
  written: Written[],
  isSought: (unit: UnitForm) => boolean,
): number[][] {
  const found: number[][] = [];
  let run: number[] = [];
  for (let at = figure + 1; at < words.length && run.length < LONGEST_UNIT && words[at].key === undefined; at++) {
    if (written[at].text === '') continue;
    run.push(at);
    const unit = input.models.base.locales.target.unitOf(run.map((one) => written[one].text).join(' '));
    if (!unit || !isSought(unit)) continue;
    found.push(run);
    run = [];
  }
  return found;
}

/** Takes out a unit that follows a quantity for the second time, as in *16% per cent*. */
export function dropEchoes(input: Input, placed: Placed, words: readonly TargetWord[], written: Written[]): void {
  const { quantity, own } = placed;
  const unit = unitOf(quantity);
  const figure = unit && placeOf(input, placed, words, written);
  if (!unit || figure === undefined) return;
  // The source may repeat it too, as in "for 5 days day and night".
  if (input.models.base.locales.source.unitOf(input.tokens[own[own.length - 1] + 1]?.text ?? '')) return;
  const units = unitsAfter(input, figure, words, written, (one) => sameUnit(unit, one));
  for (const at of units.slice(written[figure].quantity ? 0 : 1).flat()) written[at] = { space: '', text: '' };
}

function isSign({ kind, units }: UnitForm): boolean {
  return kind === 'sign' || units[0] === 'percent';
}

function signedOf(quantities: Quantity[]): Amount[] {
  return quantities.filter((one): one is Amount => one.type === 'number' && one.unit !== undefined && isSign(one.unit));
}

function textOf(written: Written[]): string {
  return written.map(({ space, text }) => space + text).join('');
}

/**
 * Takes out a percent or currency sign that came with an example's number, where the source has none for that number.
 * One that translates a word of content stays.
 */
export function dropAddedSigns(
  input: Input,
  placed: readonly Placed[],
  words: readonly TargetWord[],
  written: Written[],
): void {
  if (placed.length === 0) return;
  const { tokens, whole, models } = input;
  const { source, target } = models.base.locales;
  const inside = new Set(placed.flatMap(({ own }) => own));
  const loose = tokens.flatMap(({ text }, at) =>
    inside.has(at) ? [] : [text, `${text} ${tokens[at + 1]?.text}`].flatMap((form) => source.unitOf(form) ?? []),
  );
  const amounts = placed.flatMap(({ quantity }) => (quantity.type === 'number' ? quantity : []));
  const signed = signedOf(amounts);
  const mayBeAdded = (at: number): boolean =>
    words[at].sources.every((one) =>
      tokens[one].kind === 'word' ? isFunctionWord(tokens[one].key, source.code) : tokens[one].key !== '%',
    );
  // The sign of one number may stand beside another, as in "in 1990 $10".
  const isSpare = (run: number[]): boolean => {
    const rest = textOf(written.filter((_, at) => !run.includes(at)));
    return signedOf(readQuantities(rest, [], target)).length >= signed.length;
  };
  for (const one of placed) {
    const { quantity, own } = one;
    const figure = placeOf(input, one, words, written);
    if (figure === undefined) continue;
    // One sign serves a list, as in "5 or 10%" and "$5 to 10". Between the figures of 5-10% it would part them.
    const isJoined = !unitOf(quantity) && JOINED.test(whole?.text.slice(quantity.end, quantity.end + 6) ?? '');
    const serving = amounts.filter(
      (other) => other === quantity || other.layout[0] === '¤' || (!isJoined && other.start > quantity.start),
    );
    const given = [...loose, ...serving.flatMap(({ unit }) => unit ?? [])];
    const isAdded = (unit: UnitForm): boolean => isSign(unit) && !given.some((other) => sameUnit(other, unit));
    // It may stand on either side of the figure, or the search may have moved it away.
    const befores = words.flatMap(({ sources }, at) =>
      (sources.length > 0 ? sources.every((position) => own.includes(position)) : signed.length === 0) ? at - 1 : [],
    );
    for (const before of [figure, Math.max(figure - 2, -1), ...befores])
      for (const run of unitsAfter(input, before, words, written, isAdded))
        if (run.every(mayBeAdded) && isSpare(run)) for (const at of run) take(written, at);
  }
}

/** The name of a unit stands apart from its figure, though the sign that it translates did not. */
export function spaceUnit(input: Input, placed: Placed, words: readonly TargetWord[], written: Written[]): void {
  const figure = placeOf(input, placed, words, written);
  if (figure === undefined || unitOf(placed.quantity)?.kind !== 'sign') return;
  const [[first] = []] = unitsAfter(input, figure, words, written, (unit) => unit.kind === 'name' && isSign(unit));
  if (first === figure + 1 && /^\p{sc=Latin}/u.test(written[first].text)) written[first].space ||= ' ';
}

/** Writes `%` for a *p. 100* that would be read as a page, or run into the next number. */
export function keepPercentsPlain(placed: readonly Placed[], written: Written[]): void {
  const given = new Set(placed.map(({ quantity }) => quantity.text));
  written.forEach((word, at) => {
    const start = word.quantity && !given.has(word.text) ? closingPercentIn(word.text) : -1;
    if (start < 0) return;
    const before = textOf(written.slice(Math.max(at - 20, 0), at)) + word.space;
    if (!percentInWordsAt(before + word.text + textOf(written.slice(at + 1, at + 8)), before.length + start))
      word.text = `${word.text.slice(0, start)}%`;
  });
}
