// The build for Node declares a `require` of its own, which clashes with the one that the bundler adds to this chunk.
import { inflateSync, strFromU8 } from 'fflate/browser';
import data from '#locales';
import type { LanguagePair } from '../../../../src-shared/memory.ts';
import { isPercentInWords } from '../percent.ts';
import { Plurals } from '../plurals.ts';
import type { Conventions, Counted, Words } from './locale-data.ts';
import {
  CLOCK_WORDS,
  DAY_SUFFIXES,
  FIRST_DAYS,
  NO_UNITS,
  SHORT_SCALES,
  UNIT_NAMES,
  UNIT_SYMBOLS,
} from './word-lists.ts';

/** A form of a unit. *Pounds* has several `units`, and so has `$`. The likeliest is first. */
export interface UnitForm {
  units: string[];
  /** A name is translated. A `sign` is a currency's or the percent sign, and a `code` is like EUR. */
  kind: 'name' | 'symbol' | 'sign' | 'code';
}

/** One spelling for what people type in several ways: spaces, hyphens, the micro sign, a degree sign. */
export function folded(text: string): string {
  return text
    .trim()
    .replace(/[\s‐‑-]+/g, ' ')
    .replace('µ', 'μ')
    .replace(/[°º] ?/, '°');
}

/** A pattern that matches any of the texts, the longest first, with any space or hyphen for a space. */
export function anyOf(texts: Iterable<string>): string {
  const escaped = [...new Set(texts)]
    .filter((text) => text !== '')
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&').replace(/\s/g, '[\\s‐‑-]'));
  return `(?:${escaped.join('|') || '(?!)'})`;
}

const NO_WORDS: Words = { units: {}, scales: {}, cardinals: {}, ordinals: {} };

function wordsOf(name: string | undefined): Words {
  return name ? JSON.parse(strFromU8(inflateSync(Buffer.from(data.words[name], 'base64')))) : NO_WORDS;
}

/** The names under which CLDR may know a language, the widest first: `zh`, `zh-Hant`, `zh-Hant-TW`. */
function lineage(code: string): { names: string[]; hasRegion: boolean } {
  const [language, ...rest] = code.split(/-[a-z]-/i)[0].split('-');
  const region = rest.find((part) => /^(?:[A-Z]{2}|\d{3})$/.test(part));
  const script = language in data.words ? new Intl.Locale(code).maximize().script : undefined;
  const base = `${language}-${script}` in data.words ? `${language}-${script}` : language;
  return { names: [base, `${base}-${region}`].filter((name) => name in data.conventions), hasRegion: !!region };
}

/** How a language writes quantities, from the CLDR data that is shipped. The host's `Intl` may know less. */
export class Locale {
  /** Whether CLDR has the language. If not, its quantities are written as its examples or the source write them. */
  readonly isKnown: boolean;
  readonly conventions: Conventions;
  /** Of the language without its region, whose ways are understood in every region. */
  readonly general: Conventions;
  readonly words: Words;
  /** What the day 1 takes in a date, and what any day may take. */
  readonly firstDay: string;
  readonly daySuffixes: string[];
  readonly clockWords: string[];
  /** Which comes first in 04/07/2022. Undefined for a language whose regions differ, if it names none. */
  readonly dateOrder?: 'day-first' | 'month-first';
  /** Symbols by their folded text, and names and number words by that in lower case. */
  readonly symbols = new Map<string, UnitForm>();
  readonly unitNames = new Map<string, UnitForm>();
  readonly scales = new Map<string, number>();
  readonly cardinals = new Map<string, number>();

  constructor(readonly code: string) {
    const { names, hasRegion } = lineage(code);
    const language = code.split('-')[0];
    this.isKnown = names.length > 0;
    this.general = JSON.parse(data.conventions[names[0] ?? 'en']);
    this.conventions = { ...this.general, ...JSON.parse(data.conventions[names[1]] ?? '{}') };
    this.words = wordsOf(names[0]);
    this.firstDay = FIRST_DAYS[language] ?? '';
    this.daySuffixes = DAY_SUFFIXES[language]?.split(' ') ?? [];
    this.clockWords = [this.conventions.hourWord?.trim() ?? [], CLOCK_WORDS[language]?.split(' ') ?? []].flat();
    const [first] = /[dMy]/.exec(this.conventions.dates.numeric) ?? [];
    if (first === 'd') this.dateOrder = 'day-first';
    else if (first === 'M' && hasRegion && this.isKnown) this.dateOrder = 'month-first';
    this.listUnits();
    for (const [form, unit] of Object.entries(UNIT_NAMES[language] ?? {}))
      this.unitNames.set(form, { kind: 'name', units: [unit] });
    for (const [power, forms] of Object.entries(this.words.scales))
      for (const form of Object.values(forms)) this.scales.set(folded(form).toLowerCase(), Number(power));
    for (const [power, forms] of Object.entries(SHORT_SCALES[language] ?? {}))
      for (const form of forms.split(' ')) this.scales.set(form, Number(power));
    for (const [value, forms] of Object.entries(this.words.cardinals))
      for (const form of forms) this.cardinals.set(folded(form).toLowerCase(), Number(value));
    // The "hundred" of "one hundred" also follows other numbers.
    for (const value of [100, 1000]) {
      const word = this.words.cardinals[value]?.[0].split(' ')[1];
      if (word && !this.cardinals.has(word)) this.cardinals.set(word, value);
    }
  }

  unitOf(text: string): UnitForm | undefined {
    const form = isPercentInWords(text) ? '%' : folded(text);
    return this.symbols.get(form) ?? this.unitNames.get(form.toLowerCase());
  }

  /** The form of a word that goes with a number. */
  counted(forms: Counted, whole: string, fraction: string): string {
    return forms[Plurals.of(this.code, 'plural')?.categoryOf(Number(whole), fraction) ?? 'other'] ?? forms.other;
  }

  private listUnits(): void {
    const add = (forms: Map<string, UnitForm>, text: string, kind: UnitForm['kind'], units: string[]): void => {
      if (!NO_UNITS.has(text)) forms.set(text, { kind, units: [...(forms.get(text)?.units ?? []), ...units] });
    };
    for (const [unit, { name = {}, symbols, inflections }] of Object.entries(this.words.units)) {
      const names = new Set([...Object.values(name), ...inflections].map((form) => folded(form).toLowerCase()));
      for (const form of names) add(this.unitNames, form, 'name', [unit, ...(data.currencies[unit] ?? [])]);
      for (const form of symbols.map(folded)) if (!names.has(form)) add(this.symbols, form, 'symbol', [unit]);
    }
    // A currency's character, such as 円, is a word, and is translated.
    for (const [form, unit] of UNIT_SYMBOLS)
      add(this.symbols, form, /^[A-Z]{3}$/.test(unit) ? 'name' : 'symbol', [unit]);
    for (const [sign, units] of Object.entries(data.currencies))
      this.symbols.set(sign, { kind: /^[A-Z]{3}$/.test(sign) ? 'code' : 'sign', units });
    for (const [sign, unit] of Object.entries({ '%': 'percent', '％': 'percent', '٪': 'percent', '‰': 'permille' }))
      this.symbols.set(sign, { kind: 'sign', units: [unit] });
  }
}

const locales = new Map<string, Locale>();

export function localeOf(code: string): Locale {
  const locale = locales.get(code) ?? new Locale(code);
  locales.set(code, locale);
  return locale;
}

export interface Locales {
  source: Locale;
  target: Locale;
}

export function localesOf({ source, target }: LanguagePair): Locales {
  return { source: localeOf(source), target: localeOf(target) };
}
