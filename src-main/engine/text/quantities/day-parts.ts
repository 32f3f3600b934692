// Tells the half of the day from words such as *du soir* and *nachts*.

import { UNSPACED } from '../../../../src-shared/scripts.ts';
import { WORD_END } from './calendar.ts';
import { anyOf, type Locale } from './locale.ts';
import type { Quantity, Time } from './quantity.ts';
import { DAY_PARTS } from './word-lists.ts';

/** The hour from 1 to 12 of a quantity that may lie in either half of the day, as *8 h 30*, *8 heures* and *8* may. */
export function openHourOf(quantity: Quantity): number | undefined {
  let hour = 0;
  if (quantity.type === 'time' && quantity.period === undefined) hour = quantity.hour;
  if (quantity.type === 'number' && !quantity.fraction && (!quantity.unit || isInHours(quantity)))
    hour = Number(quantity.whole);
  return hour >= 1 && hour <= 12 ? hour : undefined;
}

export function isInHours(quantity: Quantity): boolean {
  return quantity.type === 'number' && quantity.unit?.units[0] === 'hour';
}

const patterns = new WeakMap<Locale, [RegExp, number][]>();

/** The middle hour of each part of the day that a text names. */
export function dayPartsIn(text: string, locale: Locale): number[] {
  let parts = patterns.get(locale);
  parts ??= [...locale.conventions.dayParts, ...Object.entries(DAY_PARTS[locale.code.split('-')[0]] ?? {})].map(
    ([name, middle]) => [new RegExp(`(?:(?<!\\p{L})|(?=${UNSPACED}))${anyOf([name])}s?${WORD_END}`, 'iu'), middle],
  );
  patterns.set(locale, parts);
  return parts.flatMap(([pattern, middle]) => (pattern.test(text) ? middle : []));
}

/** An open hour as the time that lies nearest to such a part: 2 at night is before noon, and 10 at night after it. */
export function timeNear(quantity: Quantity, middles: readonly number[]): Time | undefined {
  const open = openHourOf(quantity);
  if (open === undefined || middles.length === 0) return undefined;
  const [early, late] = [open % 12, (open % 12) + 12].map((hour) =>
    Math.min(...middles.map((middle) => 12 - Math.abs(12 - Math.abs(hour - middle)))),
  );
  if (early === late) return undefined;
  const hour = (open % 12) + (late < early ? 12 : 0);
  const { minute, second } = quantity.type === 'time' ? quantity : {};
  const { start, end, text } = quantity;
  const values = [`${hour}:${minute ?? '00'}:${second ?? '00'}`];
  return { type: 'time', start, end, text, values, hour, minute, second, period: '', isClock: true, pattern: '{H}' };
}
