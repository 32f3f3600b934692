// Dates as people and programs write them. A date with no zone is taken as UTC.
import type { DateOrder } from '../../src-shared/import.ts';
import { plainWords } from './term-status.ts';

/** The languages in which the names of months and weekdays are known. */
const LANGUAGES = 'en fr de es pt it nl sv da nb fi pl cs hu ro ru uk tr'.split(' ');

const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:[T ~]?(\d\d):?(\d\d)(?::?(\d\d)(\.\d+)?)?)?(Z|[+-]\d\d:?\d\d)?$/i;
const ISO = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):?(\d\d)(?::?(\d\d)(\.\d+)?)?)?(Z|[+-]\d\d:?\d\d)?$/i;
const TIME =
  /(?:T|(?<![\d:]))(\d\d?)(?::| ?h ?)(\d\d)(?::(\d\d)([.,]\d+)?)?(?: ?([ap])\.? ?m\b\.?)?(?: ?(?:Z|UTC|GMT)?([+-]\d\d?(?::?\d\d)?(?!\d))?)?/i;

/** Words between the parts of a date: "25 de noviembre de 2023 a las 10:15", "2023年11月25日". */
const FILLER = /^(st|nd|rd|th|er|of|at|le|a|de|del|las|as|um|uhr|den|alle|ore|om|kl|r|г|года|в|年|月|日|년|월|일)$/;

/** Spreadsheets count days from here. Counts from 1970 to 2078 are taken for dates. */
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

/** The times, in milliseconds since 1970, that a date stands for in each order. It may be possible in neither. */
export type DateReadings = Partial<Record<DateOrder, number>>;

let names: { months: Map<string, number>; weekdays: Set<string> } | undefined;

function calendarNames(): NonNullable<typeof names> {
  const [months, weekdays] = [new Map([['sept', 9]]), new Set<string>()];
  for (const language of LANGUAGES) {
    for (const width of ['long', 'short'] as const) {
      // With a day, some languages inflect the month.
      const format = new Intl.DateTimeFormat(language, {
        day: 'numeric',
        month: width,
        weekday: width,
        timeZone: 'UTC',
      });
      for (let month = 1; month <= 12; month++) {
        // The first days of the months of 2023 fall on every day of the week.
        for (const { type, value } of format.formatToParts(Date.UTC(2023, month - 1, 1))) {
          const words = plainWords(value);
          if (type === 'month' && !months.has(words[0])) months.set(words[0], month);
          if (type === 'weekday') for (const word of words) weekdays.add(word);
        }
      }
    }
  }
  return { months, weekdays };
}

/** Undefined for a day that the calendar lacks, such as 31 February. */
function dayOf(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year <= 9999 ? date.getTime() : undefined;
}

/** The milliseconds since midnight in UTC, or NaN for a time that no clock shows. */
function timeOf([hours = '0', minutes = '0', seconds = '0', fraction = '', half = '', zone = '']: string[]): number {
  const [, sign = '+', zoneHours = '0', zoneMinutes = '0'] = /([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? [];
  const isMidnight = +hours === 24 && +minutes + +seconds === 0;
  if ((+hours > (half ? 12 : 23) && !isMidnight) || +minutes > 59 || +seconds > 59 || +zoneHours > 14) return NaN;
  const hour = half ? (+hours % 12) + (/p/i.test(half) ? 12 : 0) : +hours;
  const offset = Number(`${sign}1`) * (60 * +zoneHours + +zoneMinutes);
  return (
    1000 * (60 * (60 * hour + +minutes - offset) + +seconds) + Math.floor(1000 * +`0${fraction.replace(',', '.')}`)
  );
}

/** As in POSIX, 69 is 1969 and 68 is 2068. */
function fullYear(year: string): number {
  return year.length === 2 ? +year + (+year < 69 ? 2000 : 1900) : year.length === 4 ? +year : NaN;
}

/** The day that the text stands for if the day comes first, and if the month does. */
function daysOf(text: string): (number | undefined)[] {
  const parts = plainWords(text.replace(/\d+/g, ' $& ')).filter((word) => !FILLER.test(word));
  const numbers = parts.filter((part) => /^\d+$/.test(part));
  const words = parts.filter((part) => !numbers.includes(part));
  if (words.length > 0) names ??= calendarNames();
  // The weekday comes first, and "mar" may be either.
  const month = numbers.length === 2 ? names?.months.get(words.pop() ?? '') : undefined;
  if (!words.every((word) => names?.weekdays.has(word))) return [];
  const [a, b, c] = numbers;
  const either = (day?: number): (number | undefined)[] => [day, day];
  if (month) return either(a.length === 4 ? dayOf(+a, month, +b) : dayOf(fullYear(b), month, +a));
  if (numbers.length !== 3) return [];
  if (a.length === 4) return either(dayOf(+a, +b, +c));
  const days = [dayOf(fullYear(c), +b, +a), dayOf(fullYear(c), +a, +b)];
  // Where dots part the numbers, the day comes first by every national convention.
  return /\d\. ?\d+\./.test(text) && days[0] !== undefined ? either(days[0]) : days;
}

/** A count of days as spreadsheets keep it, or of seconds or milliseconds since 1970. */
function countedTime(text: string): number | undefined {
  const count = Number(text.replace(',', '.'));
  if (/^\d{5}([.,]\d+)?$/.test(text) && count >= 25_569 && count < 65_381) {
    return SPREADSHEET_EPOCH + 1000 * Math.round((count * DAY_MS) / 1000);
  }
  if (/^\d{9,10}(\.\d+)?$/.test(text)) return Math.round(1000 * count);
  return /^\d{13}$/.test(text) ? count : undefined;
}

/** Reads `2023-11-25T10:15:00Z`, `25/11/2023 10:15`, `Nov 25, 2023 10:15 AM`, `25 novembre 2023` and the like. */
export function readDate(written: string): DateReadings {
  const text = written.trim().replace(/\s+/g, ' ');
  const at = (time: number, [dayFirst, monthFirst]: (number | undefined)[]): DateReadings => {
    const sum = (day?: number): number | undefined =>
      day === undefined || Number.isNaN(time) ? undefined : day + time;
    return { 'day-first': sum(dayFirst), 'month-first': sum(monthFirst) };
  };
  const standard = COMPACT.exec(text) ?? ISO.exec(text);
  if (standard) {
    const [, year, month, day, hours, minutes, seconds, fraction, zone] = standard;
    const midnight = dayOf(+year, +month, +day);
    return at(timeOf([hours, minutes, seconds, fraction, '', zone]), [midnight, midnight]);
  }
  if (text.length > 80) return {};
  const counted = countedTime(text);
  if (counted !== undefined) return at(0, [counted, counted]);
  return at(timeOf(TIME.exec(text)?.slice(1) ?? []), daysOf(text.replace(TIME, ' ')));
}

export function isoDate(time: number | undefined): string | undefined {
  return time === undefined ? undefined : new Date(time).toISOString().replace('.000', '');
}
