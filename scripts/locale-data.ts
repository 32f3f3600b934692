// Cuts the CLDR packages down to what quantities need, and writes that as the module `#locales`.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import type { Plugin } from 'vite';
import type { Conventions, Counted, LocaleData, Words } from '../src-main/engine/text/quantities/locale-data.ts';
import { speller } from './spell-out.ts';

const OUTPUT = resolve('out/locales.js');
const PACKAGES = ['core', 'numbers-full', 'dates-full', 'units-full', 'rbnf'];

const UNITS = Object.entries({
  length: 'kilometer meter centimeter millimeter micrometer nanometer mile yard foot inch',
  area: 'square-kilometer hectare square-meter square-centimeter square-mile acre square-foot',
  volume: 'cubic-meter cubic-centimeter hectoliter liter deciliter centiliter milliliter gallon quart pint cup',
  mass: 'tonne kilogram gram milligram microgram pound ounce',
  duration: 'year month week day hour minute second millisecond',
  temperature: 'celsius fahrenheit kelvin',
  speed: 'kilometer-per-hour meter-per-second mile-per-hour',
  pressure: 'bar millibar pascal hectopascal kilopascal megapascal pound-force-per-square-inch millimeter-ofhg',
  power: 'megawatt kilowatt watt milliwatt horsepower',
  energy: 'kilowatt-hour kilojoule kilocalorie',
  electric: 'volt ampere milliampere',
  frequency: 'gigahertz megahertz kilohertz hertz',
  digital: 'terabyte gigabyte megabyte kilobyte byte gigabit megabit kilobit bit',
  concentr: 'percent permille',
})
  .flatMap(([kind, names]) => names.split(' ').map((name) => `${kind}-${name}`))
  .concat('volume-fluid-ounce', 'volume-tablespoon', 'volume-teaspoon', 'torque-newton-meter');

/** Currencies that share a word, such as *dollar*, which is found as what their names have in common. */
const FAMILIES: Record<string, string[]> = {
  $: ['USD', 'CAD', 'AUD', 'NZD', 'HKD', 'SGD'],
  '£': ['GBP', 'EGP'],
  kr: ['SEK', 'NOK', 'DKK', 'ISK'],
};
const SIGNS: Record<string, string[]> = {
  ...FAMILIES,
  $: [...FAMILIES.$, 'MXN', 'ARS', 'CLP', 'COP', 'TWD'],
  '€': ['EUR'],
  '¥': ['JPY', 'CNY'],
  '₹': ['INR'],
  '₩': ['KRW'],
  '₽': ['RUB'],
  '₺': ['TRY'],
  '₴': ['UAH'],
  '₪': ['ILS'],
  '฿': ['THB'],
  '₫': ['VND'],
  R$: ['BRL'],
  US$: ['USD'],
  CA$: ['CAD'],
  A$: ['AUD'],
  zł: ['PLN'],
  Kč: ['CZK'],
};
const CURRENCIES = [...new Set([...Object.values(SIGNS).flat(), 'CHF', 'HUF', 'RON', 'BGN', 'ZAR', 'AED', 'SAR'])];

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
const SPELLED = [...upTo(100), ...upTo(10).map((at) => 100 * (at + 1))];

const pathOf = (file: string): string => resolve(`node_modules/cldr-${file}`);
const json = (file: string) => JSON.parse(readFileSync(pathOf(file), 'utf8'));
const main = (name: string, locale: string, file: string) => json(`${name}/main/${locale}/${file}.json`).main[locale];
const distinct = (all: (string | undefined)[]): string[] => [...new Set(all.flatMap((one) => one || []))];
const withoutMarks = (text: string): string => text.replace(/[\u200e\u200f\u061c\u00ad]/g, '');

/** CLDR's `d 'de' MMMM` as `{d} de {MMMM}`. The era is left out, and a year has all its digits. */
function patternOf(cldr: string): string {
  return withoutMarks(cldr)
    .replace(/ G+|G+ /, '')
    .replace(/'([^']*)'|([a-zA-Z])\2*/g, (field, literal) => literal ?? `{${field}}`)
    .replace(/\{y+\}/, '{y}')
    .replace(/\{[Bb]\}/, '{a}')
    .replace('{K}', '{h}')
    .replace(/\{L+\}/, (field) => field.replaceAll('L', 'M'));
}

function layoutOf(cldr: string): string {
  return withoutMarks(cldr.split(';')[0])
    .replace(/[#0][#0,.]*/, '#')
    .replace('%', '¤');
}

const DAY_RULES: Record<string, Record<string, Record<string, string>>> = json('core/supplemental/dayPeriods.json')
  .supplemental.dayPeriodRuleSet;

function dayPartsOf(locale: string, names: Record<string, { wide: Record<string, string> }>): Conventions['dayParts'] {
  const rules = DAY_RULES[locale] ?? DAY_RULES[locale.split('-')[0]] ?? {};
  const tomorrow: string = main('dates-full', locale, 'dateFields').dates.fields.day['relative-type-1'];
  return Object.entries(rules).flatMap(([key, { _at, _from = _at, _before = _at }]): Conventions['dayParts'] => {
    const [alone, inText] = [names['stand-alone'].wide[key], names.format.wide[key]];
    if (!alone || !inText || key === 'am' || key === 'pm') return [];
    // "mañana" is also "tomorrow", but "la mañana" is not. The last word of "après-midi" is enough, however it is joined.
    const isTomorrow = tomorrow.toLowerCase().split(' ').includes(alone.toLowerCase());
    const name = isTomorrow ? inText.split(' ').slice(-2).join(' ') : alone.split('-').slice(-1)[0];
    const [from, before] = [_from, _before].map((time) => Number.parseInt(time, 10));
    return [[name, (from + ((before - from + 24) % 24) / 2) % 24]];
  });
}

function conventionsOf(locale: string): Conventions {
  const { numbers } = main('numbers-full', locale, 'numbers');
  const latin = (name: string) => numbers[`${name}-numberSystem-latn`];
  const calendar = main('dates-full', locale, 'ca-gregorian').dates.calendars.gregorian;
  const { months, dayPeriods, dateFormats, timeFormats } = calendar;
  const formats = calendar.dateTimeFormats.availableFormats;
  const pattern = (format: string | { _value: string }): string =>
    patternOf(typeof format === 'string' ? format : format._value);
  const currency = latin('currencyFormats');
  const period = (name: string): string[] =>
    distinct([dayPeriods.format.abbreviated[name], dayPeriods.format.wide[name]]);
  return {
    decimal: latin('symbols').decimal,
    group: latin('symbols').group,
    groupSize: latin('decimalFormats').standard.includes(',##,') ? 2 : 3,
    leastGrouped: 3 + Number(numbers.minimumGroupingDigits),
    layouts: {
      symbol: layoutOf(currency.standard),
      code: layoutOf(currency['standard-alphaNextToNumber'] ?? currency.standard),
      percent: layoutOf(latin('percentFormats').standard),
    },
    months: upTo(12).map((at) => {
      const [wide, short] = [months.format.wide[at + 1], months.format.abbreviated[at + 1]];
      return [wide, short, ...distinct([months['stand-alone'].wide[at + 1]]).filter((name) => name !== wide)];
    }),
    dates: { long: pattern(dateFormats.long), monthDay: pattern(formats.MMMMd), numeric: pattern(dateFormats.short) },
    time: pattern(timeFormats.short),
    hourWord: /^\{H+\}(\s?\p{L}+\.?)$/u.exec(pattern(formats.H))?.[1],
    periods: [period('am'), period('pm')],
    dayParts: dayPartsOf(locale, dayPeriods),
  };
}

/** The forms of the entries whose keys are `prefix` and a plural category. */
function countedOf(entries: Record<string, string>, prefix: string, form: (text: string) => string | undefined) {
  const counted: Counted = {};
  for (const [key, text] of Object.entries(entries)) {
    const written = key.startsWith(prefix) && /^[a-z]+$/.test(key.slice(prefix.length)) && form(withoutMarks(text));
    if (written) counted[key.slice(prefix.length)] = written;
  }
  return counted.other ? counted : undefined;
}

function unitsOf(locale: string): Words['units'] {
  const { long, short } = main('units-full', locale, 'units').units;
  const after = (pattern: string): string | undefined => /^\{0\}(.+)/.exec(withoutMarks(pattern))?.[1];
  const forms = (entries: Record<string, string> = {}): string[] =>
    distinct(Object.entries(entries).map(([key, text]) => (key.includes('count-') ? after(text) : ''))).reverse();
  const units: Words['units'] = {};
  for (const unit of UNITS) {
    const name = countedOf(long[unit] ?? {}, 'unitPattern-count-', after);
    const inflections = forms(long[unit]).filter((form) => !Object.values(name ?? {}).includes(form));
    units[unit.replace(/^\w+-/, '')] = { name, symbols: forms(short[unit]), inflections };
  }
  const { currencies } = main('numbers-full', locale, 'currencies').numbers;
  const space = units.meter.name?.other.match(/^\s/)?.[0] ?? '';
  for (const code of CURRENCIES) {
    const name = countedOf(currencies[code] ?? {}, 'displayName-count-', (text) => space + text);
    units[code] = { name, symbols: [], inflections: [] };
  }
  for (const [sign, codes] of Object.entries(FAMILIES)) {
    const shared = Object.keys(units[codes[0]].name ?? {}).flatMap((count) => {
      const [first, second] = codes.map((code) => units[code].name?.[count]?.trim().split(/[\s-]/) ?? []);
      const word = first.find((one) => one.length > 3 && second.includes(one));
      return word ? [[count, space + word]] : [];
    });
    units[sign] = { name: countedOf(Object.fromEntries(shared), '', (text) => text), symbols: [], inflections: [] };
  }
  return units;
}

function scalesOf(locale: string): Words['scales'] {
  const { decimalFormat } = main('numbers-full', locale, 'numbers').numbers['decimalFormats-numberSystem-latn'].long;
  const scales: Words['scales'] = {};
  for (let power = 4; power <= 12; power++) {
    const word = countedOf(decimalFormat, `${10 ** power}-count-`, (text) => /^0([^0]+)$/.exec(text)?.[1]);
    if (word) scales[power] = word;
  }
  return scales;
}

function numberWordsOf(locale: string): Pick<Words, 'cardinals' | 'ordinals'> {
  const file = [locale, locale.split('-')[0], locale === 'nb' && 'no']
    .map((name) => `rbnf/rbnf/${name}.json`)
    .find((name) => existsSync(pathOf(name)));
  const { _rbnfRulesFile, ...sets } = (file && json(file).rbnf.rbnf.SpelloutRules) || {};
  const spell = speller(sets);
  const wordsBy = (wanted: RegExp, values: number[]): Record<string, string[]> => {
    const names = Object.keys(sets).filter((name) => wanted.test(name));
    const formsOf = (value: number): string[] =>
      distinct(names.map((name) => withoutMarks(spell(name, value))))
        .filter((word) => !/[\d#]/.test(word))
        .slice(0, value <= 12 ? 24 : 4);
    return Object.fromEntries(values.map((value) => [value, formsOf(value)] as const).filter(([, all]) => all.length));
  };
  return {
    cardinals: wordsBy(/^%spellout-(numbering$|cardinal(?!.*(verbose|financial)))/, SPELLED),
    ordinals: wordsBy(/^%spellout-ordinal(?!.*verbose)/, upTo(32).slice(1)),
  };
}

/** Takes every language that CLDR covers at least at its basic level, in all its scripts and regions. */
function localeData(): LocaleData {
  const covered = json('core/coverageLevels.json').effectiveCoverageLevels;
  const data: LocaleData = { conventions: {}, words: {}, currencies: SIGNS };
  const locales = readdirSync(pathOf('numbers-full/main')).filter((name) => name.split('-')[0] in covered);
  for (const locale of locales.sort()) {
    const [, parent] = /^(.+)-(?:[A-Z]{2}|\d{3})$/.exec(locale) ?? [];
    const inherited = JSON.parse(data.conventions[parent] ?? '{}');
    const own = Object.entries(conventionsOf(locale)).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(inherited[key]),
    );
    if (own.length > 0) data.conventions[locale] = JSON.stringify(Object.fromEntries(own));
    if (parent) continue;
    const words: Words = { units: unitsOf(locale), scales: scalesOf(locale), ...numberWordsOf(locale) };
    data.words[locale] = deflateRawSync(JSON.stringify(words)).toString('base64');
  }
  for (const code of CURRENCIES) data.currencies[code] = [code];
  return data;
}

/** Writes the module, unless it is there and was made by these scripts from these packages. */
function writeLocaleData(): void {
  const inputs = [
    'scripts/locale-data.ts',
    'scripts/spell-out.ts',
    ...PACKAGES.map((n) => pathOf(`${n}/package.json`)),
  ];
  const digest = inputs.reduce((hash, path) => hash.update(readFileSync(path)), createHash('sha256')).digest('hex');
  const head = `// From Unicode CLDR, under the licence in unicode-license.txt. ${digest}\n`;
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, 'utf8').startsWith(head)) return;
  mkdirSync(dirname(OUTPUT), { recursive: true });
  const draft = `${OUTPUT}.${process.pid}`;
  writeFileSync(draft, `${head}export default ${JSON.stringify(localeData())};\n`);
  renameSync(draft, OUTPUT);
}

/** Makes the data before a build or a test run, and puts Unicode's notice beside a build. */
export function locales(): Plugin {
  return {
    name: 'locales',
    config: writeLocaleData,
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'unicode-license.txt', source: readFileSync(pathOf('core/LICENSE')) });
    },
  };
}
