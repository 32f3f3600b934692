import { Ballot } from '../../base/grouping.ts';
import { isPercentInWords } from '../percent.ts';
import type { Locale, Locales } from './locale.ts';
import {
  type Amount,
  type CalendarDate,
  isAmbiguous,
  plainValue,
  type Quantity,
  sameUnit,
  sameValue,
  type Time,
  unitOf,
  unitsDiffer,
} from './quantity.ts';
import { readQuantities } from './reading.ts';

/** How an example wrote a quantity. Only a sound one counts: it has the same value and unit on both sides. */
export interface Precedent<From extends Quantity = Quantity, To extends Quantity = Quantity> {
  from: From;
  to: To;
  weight: number;
  /** Whether it follows the same word as the quantity that is being written. */
  isAlike: boolean;
}

/** How much more a precedent counts after the same word. */
const ALIKE = 30;
/** A group's separator may be any of these, whatever the locale's is. */
const SPACE = /^[ \u00a0\u202f\u2009]$/;

export function isSound(from: Quantity, to: Quantity): boolean {
  return sameValue(from, to) && !unitsDiffer(from, to);
}

/** What the precedents choose. One that gives undefined abstains. */
function elect<Kind extends Precedent, Choice>(
  precedents: readonly Kind[],
  choice: (precedent: Kind) => Choice | undefined,
): Choice | undefined {
  const ballot = new Ballot<Choice>();
  for (const precedent of precedents) {
    const chosen = choice(precedent);
    if (chosen !== undefined) ballot.vote(chosen, precedent.weight * (precedent.isAlike ? ALIKE : 1));
  }
  return ballot.winner();
}

function ofType<Kind extends Quantity>(like: Kind, precedents: readonly Precedent[]): Precedent<Kind, Kind>[] {
  return precedents.filter(
    (one): one is Precedent<Kind, Kind> => one.from.type === like.type && one.to.type === like.type,
  );
}

/** Whether a reader of the target language would find the quantity's value in the text. */
function readsAs(text: string, quantity: Quantity, target: Locale): boolean {
  const [read] = readQuantities(text, [], target);
  return read !== undefined && sameValue(read, quantity);
}

/**
 * Writes a quantity as its sound precedents do, or else as CLDR has it for the target. Whatever would be read as
 * another value is passed over, and the last resort is the source's own text.
 */
export function writeQuantity(quantity: Quantity, locales: Locales, precedents: readonly Precedent[]): string {
  if (quantity.type === 'label' || isAmbiguous(quantity)) return quantity.text;
  if (quantity.type === 'number') {
    const mayBePage = isPercentInWords(quantity.unit?.text ?? '') && !/^fr\b/.test(locales.source.code);
    return mayBePage ? quantity.text : writeAmount(withUsualPercent(quantity, precedents), locales, precedents);
  }
  const ways =
    quantity.type === 'date'
      ? waysOfDate(quantity, locales.target, ofType(quantity, precedents))
      : waysOfTime(quantity, locales.target, ofType(quantity, precedents));
  // With a year of two digits, 31.12.26 is not read as a date, since it may be a version.
  const isShort = quantity.type === 'date' && quantity.shape === 'numeric' && quantity.readings[0].year?.length === 2;
  const isRight = (text: string): boolean =>
    readsAs(isShort ? text.replace(/[.-]/g, '/') : text, quantity, locales.target);
  return ways.find(isRight) ?? quantity.text;
}

function filled(pattern: string, fields: Record<string, string | number | undefined>): string {
  return pattern.replace(/\{(\w+)\}/g, (_, name) => `${fields[name] ?? `${fields[name[0]]}`.padStart(2, '0')}`);
}

function waysOfDate(date: CalendarDate, target: Locale, all: Precedent<CalendarDate, CalendarDate>[]): string[] {
  const [{ year, month, day, until }] = date.readings;
  const { dates, months } = target.conventions;
  const habit = elect(all, ({ from, to }) => {
    const readings = to.readings.filter((_, at) => from.values.includes(to.values[at]));
    const isLike = from.shape === date.shape && !from.readings[0].year === !year;
    // 03/03/2020 does not show which number is the day.
    const shows = readings.length === 1 && (to.shape === 'named' || readings[0].day !== readings[0].month);
    // Examples that keep their dates keep the padding too.
    if (isLike && to.shape === 'numeric' && from.text === to.text) return date.readings[0].pattern;
    return isLike && shows ? readings[0].pattern : undefined;
  });
  const usual = date.shape === 'named' ? (year ? dates.long : dates.monthDay) : dates.numeric;
  const suffix = elect(all, ({ to }) => (to.shape === 'named' && to.readings[0].day === day ? to.suffix : undefined));
  const [MMMM, MMM] = months[month - 1];
  return [habit, target.isKnown && date.shape !== 'iso' ? usual : undefined].flatMap((pattern) => {
    if (!pattern) return [];
    const ending = pattern.includes('{MMM') ? (suffix ?? (day === 1 ? target.firstDay : '')) : '';
    const d = `${day}${ending}${until ? `–${until}` : ''}`;
    return filled(pattern, { y: year, M: month, MMM, MMMM, d });
  });
}

function waysOfTime(time: Time, target: Locale, all: Precedent<Time, Time>[]): string[] {
  const { hour, minute, second, period, isClock } = time;
  const { conventions } = target;
  const half = Number(hour % 24 >= 12);
  // A bare 7:30 may be in the evening, and a bare 16:10 may be no time at all, so neither is given a period unasked.
  const fits = ({ from, to, isAlike }: Precedent<Time, Time>): boolean =>
    !from.minute === !minute &&
    !from.second === !second &&
    (!minute || to.minute !== undefined) &&
    (isClock || isAlike || !to.isClock) &&
    (!to.period || period !== undefined || (hour > 12 && (isClock || !from.isClock)) || (isAlike && !from.period));
  const habit = elect(all.filter(fits), ({ to }) => to.pattern);
  const a = elect(all, ({ to }) => (Number(to.hour >= 12) === half ? to.period || undefined : undefined));
  const mayHavePeriod = period !== undefined || (isClock && hour > 12);
  let usual = conventions.time.includes('{a}') && !mayHavePeriod ? '{H}:{mm}' : conventions.time;
  // With a dot it would be taken for a decimal or a section.
  if (usual.includes('}.{')) usual = usual.replace('}.{', '}:{');
  if (second) usual = usual.includes(':{mm}') ? usual.replace('{mm}', '{mm}:{ss}') : '{HH}:{mm}:{ss}';
  const fields = { H: hour, h: hour % 12 || 12, mm: minute ?? '00', ss: second, a: a ?? conventions.periods[half][0] };
  const isPlain = !isClock && /^\d+:[\d:]+$/.test(time.text);
  return [habit, target.isKnown && !isPlain ? usual : undefined].flatMap((one) => (one ? filled(one, fields) : []));
}

/** An amount's digits or its number word, without its scale, sign and unit. */
export function writeFigure(amount: Amount, { source, target }: Locales, precedents: readonly Precedent[]): string {
  const { whole, fraction, group, decimal, figure } = amount;
  const own = amount.text.slice(figure.start - amount.start, figure.end - amount.start);
  const all = ofType(amount, precedents);
  if (amount.isSpelled || !(group || decimal)) {
    const isSpelled = elect(all, ({ from, to }) => (from.isSpelled === amount.isSpelled ? !!to.isSpelled : undefined));
    // Which form an inflected word needs is not known, and digits are never wrong.
    const forms = target.words.cardinals[whole] ?? [];
    if (!(isSpelled ?? amount.isSpelled) || forms.length !== 1) return amount.isSpelled ? whole : own;
    return /^\p{Lu}/u.test(own) ? forms[0][0].toUpperCase() + forms[0].slice(1) : forms[0];
  }
  // Examples that keep "2.10" after this very word show that it names something there.
  const isKept = elect(precedents, ({ from, to, isAlike }) =>
    isAlike && !unitOf(from) && /\d\.\d/.test(from.text) ? from.text === to.text : undefined,
  );
  if (isKept && !amount.unit && !group) return own;
  const usual = target.isKnown ? target.conventions : { ...source.conventions, group, decimal };
  // Spaces that are neither language's way, with no unit, are likely to part a telephone number.
  const isSpaced = (separator = ''): boolean => SPACE.test(separator);
  if (isSpaced(group) && !decimal && !amount.unit && ![source.conventions.group, usual.group].some(isSpaced))
    return own;
  const habit = {
    decimal: elect(all, ({ from, to, isAlike }) =>
      from.decimal && (isAlike || to.decimal === usual.decimal || !target.isKnown) ? to.decimal : undefined,
    ),
    group: elect(all, ({ from, to }) =>
      from.group && (to.group || to.whole.length === whole.length) ? (to.group ?? '') : undefined,
    ),
  };
  const isShort = whole.length < usual.leastGrouped;
  const usualGroup = group && SPACE.test(group) && SPACE.test(usual.group ?? '') ? group : isShort ? '' : usual.group;
  const written = (point = '', separator = ''): string[] =>
    point === separator
      ? []
      : [grouped(whole, group ? separator : '', usual.groupSize) + (fraction && point + fraction)];
  const value = plainValue(whole, fraction);
  const ways = [
    ...written(decimal && (habit.decimal ?? usual.decimal), habit.group ?? usualGroup),
    ...written(usual.decimal, usualGroup),
  ];
  return ways.find((text) => readQuantities(text, [], target)[0]?.values.includes(value)) ?? own;
}

function grouped(whole: string, separator: string, size: number): string {
  const groups = [whole.slice(-3)];
  for (let end = whole.length - 3; end > 0; end -= size) groups.unshift(whole.slice(Math.max(end - size, 0), end));
  return groups.join(separator);
}

/** An amount's figure with its scale. Where the target has no word for the scale, the number is written in full. */
export function writeNumber(amount: Amount, locales: Locales, precedents: readonly Precedent[]): string {
  const { scale, whole, fraction } = amount;
  const { target } = locales;
  const forms = scale && target.words.scales[scale.power];
  if (!scale || forms || !target.isKnown)
    return (
      writeFigure(amount, locales, precedents) + (forms ? target.counted(forms, whole, fraction) : (scale?.text ?? ''))
    );
  const [full, decimals] = amount.values[0].split('.');
  const { group, groupSize, decimal } = target.conventions;
  return grouped(full, group, groupSize) + (decimals ? decimal + decimals : '');
}

/** A percentage with the sign that its precedents have for the same kind of unit, be that `%` or *p. 100*. */
function withUsualPercent(amount: Amount, precedents: readonly Precedent[]): Amount {
  const { unit, isSpelled } = amount;
  if (unit?.units[0] !== 'percent' || (isSpelled && unit.kind === 'name')) return amount;
  const usual = elect(ofType(amount, precedents), ({ from, to }) => {
    if (from.unit?.units[0] !== 'percent' || from.unit.kind !== unit.kind || from.isSpelled || !to.unit)
      return undefined;
    if (to.unit.kind !== 'sign') return unit.kind === 'name' ? '' : undefined;
    return isPercentInWords(to.unit.text) ? to.unit.text.toLowerCase() : '%';
  });
  const isKept = unit.kind === 'sign' ? !isPercentInWords(unit.text) && !isPercentInWords(usual ?? '') : !usual;
  return isKept ? amount : { ...amount, unit: { ...unit, kind: 'sign', text: usual || '%' } };
}

function writeAmount(amount: Amount, locales: Locales, precedents: readonly Precedent[]): string {
  const { unit, sign, scale, whole, fraction } = amount;
  const { source, target } = locales;
  const number = writeNumber(amount, locales, precedents);
  const laidOut = (layout: string, text: string): string =>
    sign + layout.replace(/[#¤]/g, (part) => (part === '#' ? number : text));
  if (!unit) return laidOut(amount.layout, '');
  const all = ofType(amount, precedents);
  if (unit.kind === 'sign' || unit.kind === 'code') {
    const kindOf = ({ unit }: Amount): 'percent' | 'code' | 'symbol' | undefined => {
      if (unit?.kind !== 'sign') return unit?.kind === 'code' ? 'code' : undefined;
      return unit.units[0].startsWith('per') ? 'percent' : 'symbol';
    };
    const kind = kindOf(amount) ?? 'symbol';
    const inWords = isPercentInWords(unit.text);
    const isLike = (one: Amount): boolean => kindOf(one) === kind && isPercentInWords(one.unit?.text ?? '') === inWords;
    const habit = elect(all, ({ from, to }) =>
      (kind === 'percent' || kindOf(from) === kind) && isLike(to) && !to.inRange
        ? to.layout.replace(/[a-z]+/i, '')
        : undefined,
    );
    const usual = target.conventions.layouts[kind === 'symbol' && /\p{L}$/u.test(unit.text) ? 'code' : kind];
    const layout = habit ?? (target.isKnown ? usual : amount.layout.replace(/[a-z]+/i, ''));
    const isMoved = layout.startsWith('¤') !== amount.layout.startsWith('¤');
    const letters = /#[a-z]*/i.exec(amount.layout)?.[0] ?? '#';
    return laidOut(amount.inRange && isMoved ? amount.layout : layout.replace('#', letters), unit.text);
  }
  const { name, symbols = [] } = target.words.units[unit.units[0]] ?? {};
  if (unit.kind === 'name' && name) return laidOut('#¤', scale ? name.other : target.counted(name, whole, fraction));
  const habit = elect(all, ({ from, to }) =>
    from.unit?.text === unit.text && to.unit?.kind === 'symbol' ? to.layout.replace('¤', to.unit.text) : undefined,
  );
  // A symbol that the target does not read as this unit is the source language's own, as "Mo" is French.
  const there = target.unitOf(unit.text);
  const isOwn = source.isKnown && !(there && sameUnit(there, unit)) && symbols.length > 0;
  return laidOut(habit ?? (isOwn ? `#${symbols[0]}` : amount.layout), unit.text);
}
