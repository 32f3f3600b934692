// Reads dates and times. Each pattern is tried at one place of a text, and none repeats without a bound.
import type { DateOrder } from '../../../../src-shared/import.ts';
import { anyOf, type Locale } from './locale.ts';
import type { CalendarDate, Day, Time } from './quantity.ts';
import { HOUR_JOINTS } from './word-lists.ts';

/** Where a word of a script with spaces, or a number, ends. */
export const WORD_END = String.raw`(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Devanagari}\p{M}\d])`;
const FIGURE_END = String.raw`(?![.,:/]?\d)`;
/** Scripts in which one character marks a year, a month, a day or an hour. */
export const SYLLABLES = /^[\p{sc=Han}\p{sc=Hangul}]+$/u;
const NUMERIC_DATES = [
  String.raw`(?<y>\d{4})(?<mark>[/-]|\. ?)(?<first>\d\d?)\k<mark>(?<second>\d\d?)`,
  String.raw`(?<first>\d\d?)(?<mark>[/-]|\. ?)(?<second>\d\d?)\k<mark>(?<y>(?:1[5-9]|2[01])\d\d)`,
  String.raw`(?<first>\d\d?)(?<mark>\/)(?<second>\d\d?)\/(?<y>\d\d)`,
].map((pattern) => new RegExp(`${pattern}(?![.,:/]?\\d|\\/\\p{L})`, 'dyu'));

const bare = (name: string): string => name.toLowerCase().replace(/[.\s]/g, '');

/** The text of a match, with some of its groups replaced by fields. */
function patternOf(match: RegExpExecArray, fields: Record<string, string>): string {
  const places = Object.entries(match.indices?.groups ?? {}).filter(([group, place]) => place && group in fields);
  return places
    .sort(([, a], [, b]) => b[0] - a[0])
    .reduce(
      (text, [group, [start, end]]) =>
        text.slice(0, start - match.index) + fields[group] + text.slice(end - match.index),
      match[0],
    );
}

function exists({ year = '2000', month, day }: Day): boolean {
  return month >= 1 && month <= 12 && day >= 1 && day <= new Date(Date.UTC(Number(year), month, 0)).getUTCDate();
}

function dateValue({ year = '', month, day, until }: Day): string {
  return `${year}-${month}-${day}${until ? `-${until}` : ''}`;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function placeOf({ index, 0: text }: RegExpExecArray): { start: number; end: number; text: string } {
  return { start: index, end: index + text.length, text };
}

/** A date in digits. Where both orders give a day and nothing decides, it has both readings. */
export function numericDateAt(text: string, at: number, order?: DateOrder): CalendarDate | undefined {
  for (const [rank, pattern] of NUMERIC_DATES.entries()) {
    const match = matchAt(pattern, text, at);
    if (!match?.groups) continue;
    const { y: year, mark, first, second } = match.groups;
    const isPadded = ![first, second].some((part) => part.length === 1);
    const field = (name: string, digits: string): string =>
      `{${isPadded || digits.startsWith('0') ? name + name : name}}`;
    const read = (isDayFirst: boolean): CalendarDate['readings'][number] => ({
      year,
      month: Number(isDayFirst ? second : first),
      day: Number(isDayFirst ? first : second),
      pattern: patternOf(match, {
        y: '{y}',
        first: field(isDayFirst ? 'd' : 'M', first),
        second: field(isDayFirst ? 'M' : 'd', second),
      }),
    });
    let readings = (rank === 0 ? [read(false)] : [read(true), read(false)]).filter(exists);
    // Where dots part the numbers, the day comes first by every national convention.
    if (readings.length === 2 && mark.startsWith('.')) readings = [readings[0]];
    else if (readings.length === 2 && (order || +first === +second)) readings = [readings[+(order === 'month-first')]];
    if (readings.length === 0) return undefined;
    const shape = rank === 0 && mark === '-' ? 'iso' : 'numeric';
    return { type: 'date', ...placeOf(match), values: readings.map(dateValue), readings, shape, suffix: '' };
  }
  return undefined;
}

/** Reads the dates that name their month, and the times, of one locale. */
export class CalendarReader {
  private readonly months = new Map<string, { month: number; field: string; isCapitalised: boolean }>();
  private readonly periods = new Map<string, number>();
  private readonly dates: RegExp[];
  private readonly times: RegExp[];
  private readonly rangeStart: RegExp;
  /** The words that a date or a time may start with. */
  readonly openers: string;

  constructor(private readonly locale: Locale) {
    const { conventions, general, isKnown } = locale;
    const names: string[] = [];
    for (const [at, forms] of isKnown ? [...general.months.entries(), ...conventions.months.entries()] : []) {
      for (const name of forms.filter((form) => !/^\d/.test(form))) {
        const field = name === forms[1] && name !== forms[0] ? '{MMM}' : '{MMMM}';
        this.months.set(bare(name), { month: at + 1, field, isCapitalised: /^\p{Lu}/u.test(name) });
        names.push(name, name.replace(/\.$/, ''), ...(field === '{MMM}' && !name.endsWith('.') ? [`${name}.`] : []));
      }
    }
    if (this.months.get('sep')?.month === 9) {
      this.months.set('sept', { month: 9, field: '{MMM}', isCapitalised: false });
      names.push('sept', 'sept.');
    }
    const periods = [0, 1].flatMap((half) => {
      const forms = [
        ...conventions.periods[half],
        ...[
          ['am', 'a.m.', 'a. m.'],
          ['pm', 'p.m.', 'p. m.'],
        ][half],
      ];
      for (const form of forms) this.periods.set(bare(form), half);
      return forms;
    });
    const leading = conventions.time.startsWith('{a}')
      ? periods
      : conventions.periods.flat().filter((form) => !/^[ap]\.?\s?m\.?$/i.test(form));
    const isMonthFirst = (pattern: string): boolean => pattern.startsWith('{MMMM}');
    const own = [conventions, general].flatMap(({ dates }) => [dates.long, dates.monthDay]);
    const patterns = [...new Set([...own, '{d} {MMMM} {y}', '{d} {MMMM}', '{d}-{MMMM}-{y}'])];
    if (isMonthFirst(general.dates.long)) patterns.push('{d} of {MMMM} {y}', '{d} of {MMMM}');
    this.dates = patterns
      .sort((a, b) => Number(b.includes('{y}')) - Number(a.includes('{y}')))
      .map((pattern) => this.compiled(pattern, anyOf(names)));
    this.openers = anyOf([...(own.some(isMonthFirst) ? names : []), ...leading]);

    const [period, word] = [`(?<a>${anyOf(periods)})${WORD_END}`, `${anyOf(locale.clockWords)}${WORD_END}`];
    const [hour, minute] = [String.raw`(?<H>\d\d?)`, String.raw`(?<m>[0-5]\d)`];
    const colon = String.raw`${hour}:${minute}(?::(?<s>[0-5]\d))?${FIGURE_END}`;
    const before = String.raw`(?:(?<a>${anyOf(leading)})\s?)`;
    const minutes = anyOf(Object.values(locale.words.units.minute?.name ?? {}).map((name) => name.trim()[0]));
    this.times = [
      String.raw`${hour}(?:(?:[:.]|\s?h\s?)${minute}(?::(?<s>[0-5]\d))?)?\s?${period}`,
      String.raw`${before}?${colon}(?:\s?(?<word>${word}))?`,
      String.raw`${hour}\.${minute}\s?(?<word>${word})`,
      String.raw`${hour}\s?(?<h>h)\s?${minute}${FIGURE_END}(?!\s?min)${WORD_END}`,
      String.raw`${before}?${hour}\s?(?<word>${anyOf(locale.clockWords)})(?:(?<=\P{ASCII})|${WORD_END})(?![間间간])(?:\s?(?<m>[0-5]?\d)(?=\P{ASCII})${minutes}|\s?(?<thirty>[半반]))?`,
      ...(conventions.time.includes('}.{') ? [String.raw`(?<=\b(?:kl\.?|klo) )${hour}\.${minute}${FIGURE_END}`] : []),
    ].map((pattern) => new RegExp(pattern, 'diyu'));
    const joint = String.raw`(?:\s?[-–]\s?|\s${anyOf(HOUR_JOINTS)}\s)`;
    this.rangeStart = new RegExp(String.raw`(?<![\d.,:/-])${hour}(?::${minute})?(?=(?<joint>${joint})\d)`, 'iyu');
  }

  dateAt(text: string, at: number): CalendarDate | undefined {
    for (const pattern of this.dates) {
      const match = matchAt(pattern, text, at);
      if (!match?.groups) continue;
      const { y: year, name = '', M, d, until, suffix = '' } = match.groups;
      const named = this.months.get(bare(name));
      // Without a year, "5 may" and "3 set" are likelier to be other words.
      const isDoubtful =
        /^\p{Ll}/u.test(name) && (named?.isCapitalised || (named?.field === '{MMM}' && name.length < 4));
      const day = { year, month: named?.month ?? Number(M), day: Number(d), until: until ? Number(until) : undefined };
      if (!exists(day) || (isDoubtful && !year)) continue;
      const fields = { y: '{y}', name: named?.field ?? '', M: '{M}', days: '{d}' };
      const readings = [{ ...day, pattern: patternOf(match, fields) }];
      return { type: 'date', ...placeOf(match), values: [dateValue(day)], readings, shape: 'named', suffix };
    }
    return undefined;
  }

  timeAt(text: string, at: number): Time | undefined {
    return this.rangeStartAt(text, at) ?? this.singleTimeAt(text, at);
  }

  /** The 9 of "9–11 PM" is in the evening, and the 11 of "11–1 PM" is in the morning. */
  private rangeStartAt(text: string, at: number): Time | undefined {
    const match = matchAt(this.rangeStart, text, at);
    if (!match?.groups) return undefined;
    const { H, m: minute, joint } = match.groups;
    const end = this.singleTimeAt(text, at + match[0].length + joint.length);
    if (!end?.isClock || Number(H) > 24) return undefined;
    let hour = Number(H);
    if (end.period && hour >= 1 && hour <= 12 && !H.startsWith('0'))
      hour = (end.hour + 24 - ((end.hour + 12 - (hour % 12)) % 12)) % 24;
    const values = [`${hour}:${minute ?? '00'}:00`];
    const pattern = minute ? '{H}:{mm}' : '{H}';
    return { type: 'time', ...placeOf(match), values, hour, minute, period: '', isClock: true, pattern };
  }

  private singleTimeAt(text: string, at: number): Time | undefined {
    for (const pattern of this.times) {
      const match = matchAt(pattern, text, at);
      if (!match?.groups) continue;
      const { H, m, s: second, a: period, word, h, thirty } = match.groups;
      const half = period ? this.periods.get(bare(period)) : undefined;
      // "Um 9:15 am Montag" and "5 em 10" hold other words.
      const isPeriodUsual = this.locale.general.time.includes('{a}') || !/^\p{Ll}+$/u.test(period ?? '');
      if (Number(H) > (period ? 12 : 24) || !isPeriodUsual) continue;
      // "8 h" is as often a duration.
      if (word === 'h' && !m) continue;
      const hour = half === undefined ? Number(H) : (Number(H) % 12) + 12 * half;
      const minute = thirty ? '30' : m?.padStart(2, '0');
      const fields = { H: period ? '{h}' : H.startsWith('0') ? '{HH}' : '{H}', m: '{mm}', s: '{ss}', a: '{a}' };
      const isClock = Boolean(period || (word && word !== 'h') || ((h || word) && hour > 12));
      const values = [`${hour}:${minute ?? '00'}:${second ?? '00'}`];
      const shape = patternOf(match, fields);
      return { type: 'time', ...placeOf(match), values, hour, minute, second, period, isClock, pattern: shape };
    }
    return undefined;
  }

  /** Whether a word is one that the locale's dates, or its times, are made of. */
  isPart(type: 'date' | 'time', word: string): boolean {
    const { conventions, general, clockWords, daySuffixes, words } = this.locale;
    const marks = type === 'date' ? conventions.dates.long : `${clockWords} ${words.units.minute?.name?.other}`;
    if (SYLLABLES.test(word) && [...word].every((mark) => marks.includes(mark))) return true;
    if (type === 'date') return this.months.has(bare(word)) || daySuffixes.includes(word);
    const isPeriod = this.periods.has(bare(word)) && (general.time.includes('{a}') || !/^\p{Ll}+$/u.test(word));
    return isPeriod || clockWords.includes(word);
  }

  /** People leave out a pattern's commas and dots, and the word after its year, and add commas of their own. */
  private compiled(pattern: string, months: string): RegExp {
    const suffix = String.raw`(?<suffix>\s?${anyOf(this.locale.daySuffixes)})?`;
    const parts = pattern.split(/(\{\w+\})/).map((part, at, all) => {
      if (part === '{y}') return String.raw`(?<y>[12]\d{3})${FIGURE_END}`;
      if (/^\{d+\}$/.test(part))
        return String.raw`(?<days>(?<d>\d\d?)(?!\d)${suffix}(?:\.?[-–](?<until>\d\d?)(?!\d))?)${FIGURE_END}`;
      if (/^\{MM?\}$/.test(part)) return String.raw`(?<M>\d\d?)`;
      if (part.startsWith('{')) return this.months.size > 0 ? `(?<name>${months})` : String.raw`(?<M>\d\d?)월`;
      const words = part
        .match(/[\p{L}\p{M}]+|-/gu)
        ?.map((word) => anyOf([word]) + (part.includes(`${word}.`) ? '\\.?' : ''));
      const literal = words?.join('\\s');
      if (at === 0) return literal ? `${literal}\\s?` : '';
      if (at === all.length - 1) return literal ? `(?:\\s?${literal}${WORD_END})${/^\s/.test(part) ? '?' : ''}` : '';
      const marks = part.startsWith('.') ? '[.,]?' : ',?';
      return literal ? `${marks}\\s?${literal}\\s?` : `${marks}\\s{1,2}`;
    });
    return new RegExp(`${parts.join('')}(?:(?<![\\p{sc=Latin}\\d])|${WORD_END})(?![%°])`, 'diyu');
  }
}
