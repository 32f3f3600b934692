import type { DateOrder } from '../../../../src-shared/import.ts';
import type { Pair } from '../../../../src-shared/memory.ts';
import type { Range, Segment } from '../../../../src-shared/segment.ts';
import { groupBy } from '../../base/grouping.ts';
import { tokenise } from '../tokens.ts';
import type { Locale, Locales } from './locale.ts';
import { type Quantity, sameValue, unitOf, unitsDiffer } from './quantity.ts';
import { isOnlyQuantities, readQuantities } from './reading.ts';
import { isSound, type Precedent, writeNumber, writeQuantity } from './writing.ts';

/** Of one example, which may be a whole table. */
const MOST_PRECEDENTS = 20;

export function quantitiesOf(segment: Segment, locale: Locale, order?: DateOrder): Quantity[] {
  return readQuantities(segment.text, tokenise(segment), locale, order);
}

export function wordBefore(text: string, { start }: Range): string {
  return /[\p{L}.§]+(?=\s?$)/u.exec(text.slice(Math.max(start - 24, 0), start))?.[0].toLowerCase() ?? '';
}

/** With its space. The marks of inches and feet count as words. */
export function wordAfter(text: string, { end }: Range): string {
  return /^\s?(?:\p{L}+|["″'′])/u.exec(text.slice(end, end + 40))?.[0] ?? '';
}

/** Pairs the quantities of a text with those of its translation that have the same value. Each serves once. */
export function pairByValue(given: readonly Quantity[], written: readonly Quantity[]): Map<Quantity, Quantity> {
  const partners = new Map<Quantity, Quantity>();
  const taken = new Set<Quantity>();
  const signOf = (one: Quantity): string => (one.type === 'number' && /[-−–]/.test(one.sign) ? '-' : '');
  const unitKey = (one: Quantity): string => unitOf(one)?.units.at(-1) ?? '';
  // Among equal values, those with the same sign and unit find each other first.
  for (const detail of [(one: Quantity) => signOf(one) + unitKey(one), signOf, () => '']) {
    const entries = written.flatMap((one) => one.values.map((value) => ({ one, key: `${value} ${detail(one)}` })));
    const waiting = groupBy(entries.reverse(), ({ key }) => key);
    for (const quantity of given) {
      for (const value of quantity.values) {
        const queue = waiting.get(`${value} ${detail(quantity)}`) ?? [];
        while (!partners.has(quantity) && queue.length > 0) {
          const [{ one }] = queue.splice(-1);
          if (taken.has(one)) continue;
          partners.set(quantity, one);
          taken.add(one);
        }
      }
    }
  }
  return partners;
}

/** An example's quantities. `partners` gives the target's for each of the source's that has one of the same value. */
export interface ReadPair {
  text: string;
  given: Quantity[];
  written: Quantity[];
  partners: Map<Quantity, Quantity>;
}

/** `tokens` are those of the source and of the target. */
export function readPair(
  { source, target }: Pair,
  locales: Locales,
  tokens = [tokenise(source), tokenise(target)],
): ReadPair {
  const given = readQuantities(source.text, tokens[0], locales.source);
  const written = readQuantities(target.text, tokens[1], locales.target);
  return { text: source.text, given, written, partners: pairByValue(given, written) };
}

/** An example's sound precedents for a quantity that follows the word `before`. */
export function precedentsIn({ text, partners }: ReadPair, before: string, weight = 1): Precedent[] {
  return [...partners]
    .slice(0, MOST_PRECEDENTS)
    .filter(([from, to]) => isSound(from, to))
    .map(([from, to]) => ({ from, to, weight, isAlike: before !== '' && wordBefore(text, from) === before }));
}

/** Whether a segment is nothing but quantities, such as a table's cell. */
export function isBareQuantity(segment: Segment, locale: Locale): boolean {
  if (!/\p{Nd}/u.test(segment.text)) return false;
  const tokens = tokenise(segment);
  return isOnlyQuantities(readQuantities(segment.text, tokens, locale), tokens);
}

/** Whether a match is a pair of bare quantities that can be turned into those of `source`. */
export function takesQuantities(source: Segment, match: Pair, locales: Locales): boolean {
  const kinds = (all: Quantity[]): string => all.map(({ type }) => type).join();
  const { given, written, partners } = readPair(match, locales);
  return (
    kinds(given) === kinds(quantitiesOf(source, locales.source)) &&
    given.length === written.length &&
    given.every((from) => partners.has(from)) &&
    isBareQuantity(match.target, locales.target)
  );
}

export interface Change extends Range {
  now: string;
}

/** The changes that write a segment's own quantities in the target's way. */
export function localising(source: Segment, locales: Locales, order?: DateOrder): Change[] {
  return quantitiesOf(source, locales.source, order).map((one) => ({ ...one, now: writeQuantity(one, locales, []) }));
}

/** Pairs two lists in order, kind by kind, where they have as many of a kind. */
function inOrder(some: Quantity[], others: Quantity[], partners = new Map<Quantity, Quantity>()) {
  const kinds: ((one: Quantity) => string)[] = [
    (one) => one.type + (one.type === 'number' && one.isSpelled ? ' word' : ''),
    (one) => (one.type === 'label' ? 'number' : one.type),
  ];
  for (const kindOf of kinds) {
    const taken = new Set(partners.values());
    const free = groupBy(
      others.filter((one) => !taken.has(one)),
      kindOf,
    );
    for (const [kind, group] of groupBy(
      some.filter((one) => !partners.has(one)),
      kindOf,
    )) {
      const theirs = free.get(kind);
      if (theirs?.length === group.length) for (const [rank, one] of group.entries()) partners.set(one, theirs[rank]);
    }
  }
  return partners;
}

/** The changes that put the quantities of `source` into the target of a match. Doubtful ones are left alone. */
export function changedQuantities(source: Segment, match: Pair, locales: Locales, order?: DateOrder): Change[] {
  const pair = readPair(match, locales);
  const successors = inOrder(pair.given, quantitiesOf(source, locales.source, order));
  // What has no partner of its value may have been converted.
  const partners = inOrder(pair.given, pair.written, new Map(pair.partners));
  const originals = new Map([...partners].map(([from, to]) => [to, from]));
  const byValue = groupBy(pair.given, ({ values }) => values[0]);
  const others = precedentsIn(pair, '');
  const changes: Change[] = [];
  for (const [rank, to] of pair.written.entries()) {
    const equals = byValue.get(to.values[0])?.slice(0, MOST_PRECEDENTS) ?? [];
    const agree = equals.every((one) => successors.get(one)?.text === successors.get(equals[0])?.text);
    // A value that the source has twice and the target once, or the other way round, is changed only if both agree.
    const from =
      !agree && equals.some((one) => !partners.has(one)) ? undefined : (originals.get(to) ?? (agree && equals[0]));
    const now = from && successors.get(from);
    if (!from || !now || (now.text === from.text && sameValue(now, from))) continue;
    const precedents = [...others, ...(isSound(from, to) ? [{ from, to, weight: 1, isAlike: true }] : [])];
    // A word that is not known as a unit, such as "in", comes along if the example converted what it follows.
    const word = wordAfter(source.text, now);
    const isConverted = unitOf(to) && !unitOf(from) && !unitOf(now) && !sameValue(from, to);
    const change =
      isConverted && word && word === wordAfter(match.source.text, from)
        ? { start: to.start, end: to.end, now: writeQuantity(now, locales, others) + word }
        : changeOf(from, to, now, locales, precedents);
    if (!change) continue;
    // A conversion in brackets, as in "180 °C (350 °F)", would keep the old value.
    for (const other of [pair.written[rank - 1], pair.written[rank + 1]]) {
      if (!other || originals.has(other) || !unitsDiffer(other, to)) continue;
      const [first, last] = other.start < to.start ? [other, to] : [to, other];
      if (/^\s?\($/.test(match.target.text.slice(first.end, last.start)) && match.target.text[last.end] === ')')
        Object.assign(change, { start: first.start, end: last.end + 1, now: writeQuantity(now, locales, precedents) });
    }
    if (change.now.endsWith('.') && match.target.text[change.end] === '.') change.now = change.now.slice(0, -1);
    if (change.start >= (changes.at(-1)?.end ?? 0)) changes.push(change);
  }
  return changes;
}

function changeOf(from: Quantity, to: Quantity, now: Quantity, locales: Locales, all: Precedent[]): Change | undefined {
  const whole = { start: to.start, end: to.end, now: writeQuantity(now, locales, all) };
  // The 14 of "14–16 Uhr" stays a bare hour.
  if (now.type === 'time' && to.type === 'time' && to.period === '' && !locales.target.general.time.includes('{a}'))
    return { ...whole, now: now.minute ? `${now.hour}:${now.minute}` : `${now.hour}` };
  if (now.type !== 'number' || to.type !== 'number') return whole;
  const { unit, sign } = now;
  const keepsUnit = sameValue(from, to) && (to.unit ? !unitsDiffer(now, to) : !unitsDiffer(now, from));
  // An example may have converted to a unit that is not known, or from one.
  if (!sameValue(from, to) && !unit !== !to.unit) return undefined;
  const isSign = (kind?: string): boolean => kind === 'sign' || kind === 'code';
  const isOtherForm = isSign(unit?.kind) && unit?.text !== unitOf(from)?.text;
  // A name that CLDR has takes the plural that its new number needs.
  const names = Object.values((to.unit && locales.target.words.units[to.unit.units[0]]?.name) ?? {});
  const isCounted = unit?.kind === 'name' && names.some((name) => name.trim() === to.unit?.text);
  const countOf = (one: typeof now): string =>
    locales.target.counted({ ...locales.target.words.units[to.unit?.units[0] ?? '']?.name }, one.whole, one.fraction);
  if ((!keepsUnit && unit && to.unit) || isOtherForm || (isCounted && countOf(now) !== countOf(to))) return whole;
  if (!keepsUnit && unit) return undefined;
  if (sign === to.sign && !to.scale) return { ...to.figure, now: writeNumber(now, locales, all) };
  const text = to.layout.replace(/[#¤]/g, (part) =>
    part === '#' ? writeNumber(now, locales, all) : (to.unit?.text ?? ''),
  );
  return { ...whole, now: sign + text };
}
