// The shape of what `scripts/locale-data.ts` takes from CLDR. The engine imports the data itself as `#locales`.

/** How one locale writes figures. In a layout, `#` is the number and `¤` its unit. */
export interface Conventions {
  decimal: string;
  group: string;
  /** The size of the groups before the last: 3, or 2 as in 12,34,567. */
  groupSize: number;
  /** The fewest digits that are grouped at all. */
  leastGrouped: number;
  /** The layouts of an amount with a symbol, of one with a code such as EUR, and of a percentage. */
  layouts: { symbol: string; code: string; percent: string };
  /** For each month its name in a date, its abbreviation, and then any other forms. */
  months: string[][];
  /** Patterns, with fields in braces: `{d} {MMMM} {y}`. */
  dates: { long: string; monthDay: string; numeric: string };
  time: string;
  /** What follows an hour of the clock, as *Uhr* does. */
  hourWord?: string;
  /** The words for AM and for PM, the usual one first. */
  periods: [string[], string[]];
  /** The parts of the day, such as *evening*, each with the hour in its middle. */
  dayParts: [string, number][];
}

/** A word by CLDR's plural categories, each with the space that parts it from its number. */
export type Counted = Record<string, string>;

/** The words of one language that stand in quantities. */
export interface Words {
  /** By CLDR's name of a unit, by a currency's code, or by the sign of a family of currencies such as the dollars. */
  units: Record<string, { name?: Counted; symbols: string[]; inflections: string[] }>;
  /** By the power of ten: million, milliard, 万. */
  scales: Record<string, Counted>;
  /** By value, the usual form first. */
  cardinals: Record<string, string[]>;
  ordinals: Record<string, string[]>;
}

export interface LocaleData {
  /** JSON by locale, which is parsed only for the locales in use. A region has only what sets it apart. */
  conventions: Record<string, string>;
  /** JSON by language, deflated and in base 64, since every thread loads this module. */
  words: Record<string, string>;
  /** The codes of the currencies that a sign or a family stands for. */
  currencies: Record<string, string[]>;
}
