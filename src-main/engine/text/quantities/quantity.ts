import type { Range } from '../../../../src-shared/segment.ts';
import type { UnitForm } from './locale.ts';

interface Written extends Range {
  text: string;
  /** What it stands for, in a form that is the same in all languages. A date that can be read two ways has two. */
  values: string[];
}

export interface Unit extends UnitForm {
  text: string;
}

/** A number, with its sign, its scale (*million*) and its unit or currency if it has them. */
export interface Amount extends Written {
  type: 'number';
  sign: string;
  whole: string;
  fraction: string;
  /** The separators that it has. */
  group?: string;
  decimal?: string;
  /** Where its digits or its number word stand. */
  figure: Range;
  isSpelled?: boolean;
  scale?: { power: number; text: string };
  unit?: Unit;
  /** Its text, with `#` for the number and its scale, `¤` for the unit, and no sign. */
  layout: string;
  /** Whether it is an end of a range, whose unit belongs to both ends. */
  inRange?: boolean;
}

export interface Day {
  /** As written, so with two digits or four. */
  year?: string;
  month: number;
  day: number;
  /** The last day of a range such as 1–5 May. */
  until?: number;
}

export interface CalendarDate extends Written {
  type: 'date';
  /** One for each value, with the date's text as a pattern: `{dd}/{MM}/{y}`. */
  readings: (Day & { pattern: string })[];
  shape: 'named' | 'numeric' | 'iso';
  /** What follows the day, as in *1er*. */
  suffix: string;
}

export interface Time extends Written {
  type: 'time';
  /** From 0 to 24. */
  hour: number;
  minute?: string;
  second?: string;
  pattern: string;
  /** AM or PM, as written. Empty for the start of a range, which takes its end's. */
  period?: string;
  /** Whether a word shows it to be a time of day. A bare 16:10 may be a ratio or a duration. */
  isClock: boolean;
}

/** Digits that name something, such as a version or a section, or that follow no convention. They stay as written. */
export interface Label extends Written {
  type: 'label';
}

export type Quantity = Amount | CalendarDate | Time | Label;

export function sameValue(one: Quantity, other: Quantity): boolean {
  return one.values.some((value) => other.values.includes(value));
}

export function unitOf(quantity: Quantity): Unit | undefined {
  return quantity.type === 'number' ? quantity.unit : undefined;
}

export function sameUnit(one: UnitForm, other: UnitForm): boolean {
  return one.units.some((unit) => other.units.includes(unit));
}

/** Whether both have a unit, and not the same one. */
export function unitsDiffer(one: Quantity, other: Quantity): boolean {
  const [ours, theirs] = [unitOf(one), unitOf(other)];
  return ours !== undefined && theirs !== undefined && !sameUnit(ours, theirs);
}

export function isAmbiguous(quantity: Quantity): boolean {
  return quantity.type === 'date' && quantity.readings.length > 1;
}

export function ambiguityOf({ text }: Quantity): string {
  return `“${text}” can be read with the day or the month first. Check which is meant.`;
}

/** Digits with a point for the decimal sign, times a power of ten, and with no zeros that say nothing. */
export function plainValue(whole: string, fraction = '', power = 0): string {
  const decimals = fraction.slice(power, fraction.split('').findLastIndex((digit) => digit !== '0') + 1);
  return (whole + fraction.slice(0, power).padEnd(power, '0')).replace(/^0+(?=\d)/, '') + (decimals && `.${decimals}`);
}
