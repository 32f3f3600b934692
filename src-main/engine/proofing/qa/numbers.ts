import { UNSPACED } from '../../../../src-shared/scripts.ts';
import type { Range } from '../../../../src-shared/segment.ts';
import { type Locale, localesOf } from '../../text/quantities/locale.ts';
import { spellsOut } from '../../text/quantities/number-words.ts';
import { pairByValue } from '../../text/quantities/pairs.ts';
import {
  ambiguityOf,
  isAmbiguous,
  plainValue,
  type Quantity,
  sameUnit,
  type Unit,
  unitOf,
  unitsDiffer,
} from '../../text/quantities/quantity.ts';
import { readQuantities, withAsciiDigits } from '../../text/quantities/reading.ts';
import { type CheckedText, type Fault, isVerbatim, quoted, type Subject } from './check.ts';

const ANY_UNSPACED = new RegExp(UNSPACED, 'u');
/** The sign, or part of a word for it that may stand apart from its number. */
const PERCENT =
  /[%％٪]|p\p{L}{1,3}[\s-]?ci?ent|prozent|pro[sc]ent|проц|відсот|yüzde|százal|百分|パーセント|퍼센트|p\.\s?100/iu;
/** Two numbers have changed places if each stands within this share of the text from where the other stood. */
const SAME_PLACE = 0.25;

/** One text's quantities, and those of them that have no partner of the same value in the other text. */
interface Reading {
  text: string;
  locale: Locale;
  all: Quantity[];
  unanswered: Quantity[];
}

function rangeOf({ start, end }: Range): Range[] {
  return [{ start, end }];
}

function isSpelled(quantity: Quantity): boolean {
  return quantity.type === 'number' && quantity.isSpelled === true;
}

function isDecimal(quantity: Quantity): boolean {
  return quantity.type === 'number' && quantity.values[0].includes('.');
}

/** The values of a quantity's runs of digits, since the other text may have it in another shape. */
function runsOf(quantity: Quantity): string[] {
  if (quantity.type === 'date') {
    const [{ year, month, day, until }] = quantity.readings;
    return [year, month, day, until].flatMap((part) => (part === undefined ? [] : plainValue(`${part}`)));
  }
  if (quantity.type === 'number' && (quantity.isSpelled || quantity.scale)) return quantity.values;
  return (withAsciiDigits(quantity.text).match(/\d+/g) ?? []).map((run) => plainValue(run));
}

/** The digits of codes such as E120 are checked too, and so are those that are raised or lowered. */
function read(side: CheckedText, locale: Locale, order: Subject['dateOrder']): Quantity[] {
  const text = side.text.replace(/[₀-₉]|(?<!m)[²³¹]/g, (digit) => digit.normalize('NFKC'));
  const verbatim = side.tokens.filter(({ kind }) => isVerbatim(kind));
  return readQuantities(text, verbatim, locale, order).map((quantity) => {
    // The 04 of "2003/04" is 2004.
    const [, century] = /\b(19|20)\d\d[/–-]$/.exec(text.slice(Math.max(quantity.start - 6, 0), quantity.start)) ?? [];
    const isYear = century && /^\d\d(?![\d/.-]\d|\d)/.test(text.slice(quantity.start, quantity.start + 4));
    return isYear ? { ...quantity, values: [...quantity.values, century + quantity.text] } : quantity;
  });
}

/** Of the quantities that the other text lacks, those that it does not have in another shape or in words either. */
function unexplained(own: Reading, other: Reading): Quantity[] {
  const runs = new Map<string, number>();
  const has = (type: Quantity['type']): boolean => other.unanswered.some((one) => one.type === type);
  const hasClock = [...own.unanswered, ...other.unanswered].some(({ type }) => type === 'time');
  // "From 1 May to 3 June 2020" has the year of both dates.
  const years = new Set(other.all.flatMap((one) => (one.type === 'date' && one.readings[0].year) || []));
  const dates = other.unanswered.filter((one) => one.type === 'date');
  for (const run of other.unanswered.flatMap(runsOf)) runs.set(run, (runs.get(run) ?? 0) + 1);
  for (const run of other.text
    .match(/[¼-¾⅐-⅞]/g)
    ?.join(' ')
    .normalize('NFKC')
    .match(/\d+/g) ?? [])
    runs.set(run, (runs.get(run) ?? 0) + 1);
  const isThere = (run: string, at: number, all: string[]): boolean =>
    (runs.get(run) ?? 0) > all.slice(Math.max(at - 8, 0), at).filter((earlier) => earlier === run).length ||
    (hasClock && (run === '0' || (Number(run) <= 24 && [12, -12].some((by) => runs.has(`${Number(run) + by}`))))) ||
    // The 1990s are also the 90s, and 2021 is 21 in a date.
    (/^(?:19|20)?\d\d$/.test(run) && (run.endsWith('0') || dates.length > 0) && isShortYear(run)) ||
    years.has(run);
  const isShortYear = (run: string): boolean =>
    run.length === 2 ? runs.has(`19${run}`) || runs.has(`20${run}`) : runs.has(plainValue(run.slice(2)));
  // A word that has a partner already does not answer for a second number.
  const answered = new Set(other.all.filter(isSpelled).map(({ values }) => values[0]));
  const isInWords = (digits: string): boolean =>
    !answered.has(digits) && spellsOut(other.text, Number(digits), other.locale);
  const splitsDecimals = hasClock || (other.unanswered.length > 1 && !other.unanswered.some(isDecimal)) || has('label');
  const [hasTime, words] = [has('time'), new Map<string, boolean>()];
  const isSpelledThere = (digits: string): boolean => {
    if (!words.has(digits)) words.set(digits, isInWords(digits));
    return words.get(digits) === true;
  };
  return own.unanswered.filter((one) => {
    if (isSpelled(one)) return false;
    // Both texts have a time or a date here, so their values must agree, and not only their digits.
    if (one.type === 'time' && hasTime) return true;
    if (one.type === 'date' && dates.length > 0) {
      const sameDay = (date: (typeof dates)[number]): boolean =>
        date.readings.some(({ month, day }) => one.readings.some((ours) => ours.month === month && ours.day === day));
      if (!dates.slice(0, 50).some(sameDay)) return true;
    }
    if (isDecimal(one)) return !(splitsDecimals && runsOf(one).every(isThere));
    return (
      !isSpelledThere(one.values[0]) &&
      !runsOf(one).every((run, at, all) => isThere(run, at, all) || isSpelledThere(run))
    );
  });
}

/** Quantities are compared by value, so that each language may write them in its own way. */
export function* checkNumbers({ source, target, languages, dateOrder }: Subject): Generator<Fault> {
  const locales = localesOf(languages);
  const [given, written] = [read(source, locales.source, dateOrder), read(target, locales.target, undefined)];
  const partners = pairByValue(given, written);
  const taken = new Set(partners.values());
  const from = {
    text: source.text,
    locale: locales.source,
    all: given,
    unanswered: given.filter((one) => !partners.has(one)),
  };
  const to = {
    text: target.text,
    locale: locales.target,
    all: written,
    unanswered: written.filter((one) => !taken.has(one)),
  };
  yield* lostAndAdded(from, to);
  const swapped = new Set<Quantity>();
  for (const [first, second] of swaps(from, to, partners)) {
    swapped.add(first).add(second);
    yield {
      name: `swapped ${first.values[0]} ${second.values[0]}`,
      message: `${figureOf(first)} and ${figureOf(second)} seem to have changed places.`,
      source: [first, second].flatMap(rangeOf),
      target: [first, second].flatMap((one) => rangeOf(partners.get(one) ?? one)),
    };
  }
  for (const [was, now] of partners) {
    const places = { source: rangeOf(was), target: rangeOf(now) };
    const [value] = was.values;
    if (isAmbiguous(was) && was.text === now.text)
      yield { name: `order ${was.text}`, message: ambiguityOf(was), ...places };
    if (unitsDiffer(was, now) && !swapped.has(was)) {
      const message = `The unit has changed: the source has ${was.text}, but the translation has ${now.text}.`;
      yield { name: `unit ${value}`, message, ...places };
    }
    if (was.type !== 'number' || now.type !== 'number') continue;
    if (isPercentage(was) && !now.unit && !hasPercent(to))
      yield { name: `percent ${value}`, message: `${was.text} has lost its percent sign.`, ...places };
    if (isPercentage(now) && !was.unit && !hasPercent(from))
      yield { name: `added percent ${value}`, message: `${now.text} is no percentage in the source.`, ...places };
    const [per, nowPer] = [divisorOf(from, was), divisorOf(to, now)];
    if (per && nowPer && !sameUnit(per, nowPer)) {
      const message = `The unit has changed: the source has ${was.text}/${per.text}, but the translation has ${now.text}/${nowPer.text}.`;
      yield { name: `divisor ${value}`, message, ...places };
    }
    const [before, after] = [signOf(source.text, was), signOf(target.text, now)];
    if (before.sure === '-' && after.possible !== '-')
      yield { name: `sign ${value}`, message: `${figureOf(was)} has lost its minus sign.`, ...places };
    else if (after.sure && after.sure !== before.possible && !MINUS_WORD.test(source.text))
      yield { name: `added sign ${value}`, message: `${now.text} has a sign that the source lacks.`, ...places };
  }
}

function isPercentage(quantity: Quantity): boolean {
  return unitOf(quantity)?.units[0] === 'percent';
}

/** One sign may serve a whole list. A language that is not known may have any word for it. */
function hasPercent({ text, locale, all }: Reading): boolean {
  return !locale.isKnown || all.some(isPercentage) || PERCENT.test(text);
}

/** The kg of 5 mg/kg. */
function divisorOf({ text, locale }: Reading, { end }: Quantity): Unit | undefined {
  const [, written = ''] = /^\s?\/\s?([\p{L}²³]+)/u.exec(text.slice(end, end + 24)) ?? [];
  const form = locale.unitOf(written);
  return form && { ...form, text: written };
}

/** Words that a translation may give as a sign. */
const MINUS_WORD = /\b(?:minus|negative|below zero|plus|moins|menos|meno)\b|минус/i;

/** `possible` counts a dash that stands apart or touches a word, and accountants' brackets. */
function signOf(text: string, amount: Quantity & { type: 'number' }): { sure: string; possible: string } {
  const plain = (sign = ''): string => sign.replace(/[−–－(]/, '-');
  const [, loose] = /([-−–－+]|\((?=$))\s?$/.exec(text.slice(Math.max(amount.start - 2, 0), amount.start)) ?? [];
  const isBracketed = text[amount.end] === ')' && (amount.decimal ?? amount.group ?? amount.unit) !== undefined;
  return { sure: plain(amount.sign), possible: plain(amount.sign || (loose === '(' && !isBracketed ? '' : loose)) };
}

function figureOf(quantity: Quantity): string {
  if (quantity.type !== 'number') return quantity.text;
  return quantity.text.slice(quantity.figure.start - quantity.start, quantity.figure.end - quantity.start);
}

function* lostAndAdded(from: Reading, to: Reading): Generator<Fault> {
  const copies = new Map(to.unanswered.map((one) => [figureOf(one), one]));
  const copied = new Set<Quantity>();
  for (const one of from.unanswered) {
    const copy = copies.get(figureOf(one));
    if (
      !copy ||
      copy.type !== one.type ||
      (one.type === 'number' && copy.type === 'number' && (one.scale || copy.scale))
    )
      continue;
    copied.add(one).add(copy);
    const advice =
      one.type === 'date'
        ? 'another date in the target language. Change its order'
        : 'another number in the target language. Change its separator';
    const message = `${quoted(figureOf(one))} is ${advice}.`;
    yield { name: `format ${figureOf(one)}`, message, source: rangeOf(one), target: rangeOf(copy) };
  }
  let [missing, extra] = [unexplained(from, to), unexplained(to, from)].map((all) =>
    all.filter((one) => !copied.has(one)),
  );
  // A number word may be left out, as in "the two", but not turned into another number.
  const [left, right] = [from, to].map(({ unanswered }) => unanswered);
  if (
    left.length === 1 &&
    right.length === 1 &&
    [left[0], right[0]].some(isSpelled) &&
    left[0].type === right[0].type
  ) {
    const isElsewhere = (one: Quantity, other: Reading): boolean =>
      spellsOut(other.text, Number(one.values[0]), other.locale);
    if (!isElsewhere(left[0], to) && !isElsewhere(right[0], from)) [missing, extra] = [left, right];
  }
  if (missing.length === 1 && extra.length === 1) {
    const [[was], [now]] = [missing, extra];
    const message = `The source has ${was.text}, but the translation has ${now.text}.`;
    yield { name: `${was.values[0]} as ${now.values[0]}`, message, source: rangeOf(was), target: rangeOf(now) };
    return;
  }
  const [given, written] = [from, to].map(({ all }) => new Set(all.flatMap(({ values }) => values)));
  // "Article 3(1) or Article 3(2)" may well become "Article 3(1) or (2)".
  const referenceOf = ({ start, end }: Quantity): string =>
    /\p{Lu}\p{L}+\s$/u.exec(from.text.slice(Math.max(start - 24, 0), start))?.[0].concat(from.text.slice(start, end)) ??
    '';
  const lost = new Set(from.unanswered);
  const references = new Set(from.all.filter((one) => !lost.has(one)).map(referenceOf));
  missing = missing.filter((one) => referenceOf(one) === '' || !references.has(referenceOf(one)));
  for (const one of missing) {
    const fault = written.has(one.values[0]) ? 'occurs more often in the source' : 'is missing';
    yield { name: `missing ${one.values[0]}`, message: `The number ${figureOf(one)} ${fault}.`, source: rangeOf(one) };
  }
  // A translation may well repeat a number, as "Article 5" for "that Article".
  for (const one of extra.filter(({ values }) => !given.has(values[0]))) {
    const message = `The number ${figureOf(one)} is not in the source.`;
    yield { name: `extra ${one.values[0]}`, message, target: rangeOf(one) };
  }
}

/** Pairs of the source's quantities that stand in each other's places: with the other's unit, or in the same frame. */
function* swaps(from: Reading, to: Reading, partners: Map<Quantity, Quantity>): Generator<[Quantity, Quantity]> {
  const counts = new Map<string, number>();
  for (const { values } of from.all) counts.set(values[0], (counts.get(values[0]) ?? 0) + 1);
  const single = from.all.filter((one) => partners.has(one) && counts.get(one.values[0]) === 1);
  const hasUnitOf = (one: Quantity, other: Quantity): boolean => {
    const [ours, theirs] = [unitOf(one), unitOf(other)];
    return ours !== undefined && theirs !== undefined && sameUnit(ours, theirs);
  };
  const place = ({ start, end }: Range, { text }: Reading): number => (start + end) / 2 / text.length;
  const wordsBetween = (first: Range, second: Range, { text }: Reading): number =>
    text.slice(first.end, second.start).split(/\s+/).length;
  const isSpaced = !ANY_UNSPACED.test(from.text + to.text);
  for (const [rank, first] of single.entries()) {
    for (const second of single.slice(rank + 1, rank + 4)) {
      const [one, other] = [partners.get(first) ?? first, partners.get(second) ?? second];
      if (first.type !== second.type) continue;
      const [keepsFirst, keepsSecond] = [hasUnitOf(first, one), hasUnitOf(second, other)];
      const tookUnit = (hasUnitOf(first, other) && !keepsFirst) || (hasUnitOf(second, one) && !keepsSecond);
      // A number that has kept a unit of its own has only moved with its phrase.
      const hasOwnUnit = (keepsFirst && !hasUnitOf(first, other)) || (keepsSecond && !hasUnitOf(second, one));
      if (hasOwnUnit) continue;
      const isReversed = other.start < one.start;
      const isSameFrame =
        isReversed &&
        isSpaced &&
        Math.abs(wordsBetween(first, second, from) - wordsBetween(other, one, to)) <= 2 &&
        Math.abs(place(first, from) - place(other, to)) <= SAME_PLACE &&
        Math.abs(place(second, from) - place(one, to)) <= SAME_PLACE &&
        !keepsNeighbour(first, one, from, to) &&
        !keepsNeighbour(second, other, from, to);
      if (tookUnit || isSameFrame) yield [first, second];
    }
  }
}

/** Whether a number still follows the same word or its cognate, or has taken on an ending, and so moved with its phrase. */
function keepsNeighbour(was: Quantity, now: Quantity, from: Reading, to: Reading): boolean {
  const stemBefore = ({ start }: Range, { text }: Reading): string | undefined =>
    /(\p{L}{3})\p{L}*\.?\s?\(?$|(\p{L})$/u
      .exec(text.slice(Math.max(start - 24, 0), start).toLowerCase())
      ?.slice(1)
      .join('');
  const stem = stemBefore(was, from);
  return (
    (stem !== undefined && stem === stemBefore(now, to)) || /^['’-]?\p{L}/u.test(to.text.slice(now.end, now.end + 2))
  );
}
