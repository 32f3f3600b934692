// What quantities need and CLDR lacks.

/** French writes *1er janvier*, but *2 janvier*. */
export const FIRST_DAYS: Record<string, string> = { fr: 'er' };

export const DAY_SUFFIXES: Record<string, string> = {
  en: 'st nd rd th',
  fr: 'er',
  es: 'º .º °',
  pt: 'º .º °',
  it: 'º °',
  ru: '-го',
  sv: ':a :e',
};

/** Words after an hour of the clock, beside the one that CLDR has. */
export const CLOCK_WORDS: Record<string, string> = { en: "o'clock o’clock", nl: 'uur' };

/** Parts of the day beside those that CLDR has, each with the hour in its middle. */
export const DAY_PARTS: Record<string, Record<string, number>> = {
  en: { tonight: 22.5, midday: 12 },
  fr: { nuit: 0.5, soirée: 21, matinée: 8 },
  de: { früh: 6, 'am Morgen': 7.5 },
  es: { medianoche: 0 },
  it: { mattino: 9, stamattina: 9, stasera: 21, stanotte: 0.5 },
};

/** What may join the parts of a number in words: *two hundred and fifty*. */
export const NUMBER_JOINTS = ['and', 'e', 'og', 'și'];

/** What joins two hours that share a period, as in *9 to 11 PM*. */
export const HOUR_JOINTS = ['to', 'and', 'or', 'until', 'bis', 'und', 'oder', 'tot'];

/** Abbreviations of *thousand*, *million* and *billion*, by their powers of ten. */
export const SHORT_SCALES: Record<string, Record<number, string>> = {
  de: { 3: 'tsd. tsd', 6: 'mio. mio', 9: 'mrd. mrd' },
  it: { 6: 'mln', 9: 'mld' },
  nl: { 6: 'mln', 9: 'mld' },
  pl: { 3: 'tys.', 6: 'mln', 9: 'mld' },
  ru: { 3: 'тыс.', 6: 'млн', 9: 'млрд' },
  uk: { 3: 'тис.', 6: 'млн', 9: 'млрд' },
};

/** The same beside a currency's sign, as in *2,5 M€* and *$5bn*. */
export const MONEY_SCALES: Record<string, number> = { k: 3, K: 3, M: 6, m: 6, mn: 6, Md: 9, Mds: 9, B: 9, bn: 9 };

/** Other spellings of a unit's name. */
export const UNIT_NAMES: Record<string, Record<string, string>> = {
  en: { 'per cent': 'percent' },
  fr: { pourcent: 'percent', pourcents: 'percent' },
};

/** Symbols that are written alike in many languages. */
export const UNIT_SYMBOLS = `
  km:kilometer m:meter cm:centimeter mm:millimeter μm:micrometer nm:nanometer mi:mile yd:yard ft:foot km²:square-kilometer
  m²:square-meter m2:square-meter cm²:square-centimeter ha:hectare m³:cubic-meter m3:cubic-meter cm³:cubic-centimeter
  l:liter L:liter dl:deciliter dL:deciliter cl:centiliter cL:centiliter ml:milliliter mL:milliliter μl:microliter
  μL:microliter gal:gallon kg:kilogram g:gram mg:milligram μg:microgram mcg:microgram ng:nanogram lb:pound lbs:pound
  oz:ounce h:hour hrs:hour min:minute mins:minute s:second sec:second ms:millisecond °C:celsius ℃:celsius °F:fahrenheit
  ℉:fahrenheit km/h:kilometer-per-hour m/s:meter-per-second mph:mile-per-hour bar:bar mbar:millibar kPa:kilopascal
  MPa:megapascal psi:pound-force-per-square-inch W:watt kW:kilowatt MW:megawatt kWh:kilowatt-hour kJ:kilojoule
  kcal:kilocalorie V:volt mV:millivolt kV:kilovolt mA:milliampere Hz:hertz kHz:kilohertz MHz:megahertz GHz:gigahertz
  kB:kilobyte KB:kilobyte MB:megabyte GB:gigabyte TB:terabyte Nm:newton-meter mmol:millimole μmol:micromole mol:mole
  円:JPY 元:CNY 원:KRW`
  .trim()
  .split(/\s+/)
  .map((entry) => entry.split(':'));

/** CLDR's symbols that are more often something else after a number: *5 in the box*, *Article 5 a*. */
export const NO_UNITS = new Set('in a A b B c d e i K M o p r t u v y в с т м. m. r. v. р. г. ac pt ch'.split(' '));
