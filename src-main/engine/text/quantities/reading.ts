import type { DateOrder } from '../../../../src-shared/import.ts';
import { UNSPACED } from '../../../../src-shared/scripts.ts';
import { afterOneOf, EVERYDAY_LABEL_WORDS, LABEL_WORDS } from '../labels.ts';
import { percentInWordsAt } from '../percent.ts';
import { isPlaceable, type Token } from '../tokens.ts';
import { CalendarReader, numericDateAt, WORD_END } from './calendar.ts';
import { anyOf, folded, type Locale } from './locale.ts';
import { type Amount, plainValue, type Quantity } from './quantity.ts';
import { MONEY_SCALES, NUMBER_JOINTS } from './word-lists.ts';

const FIGURE =
  /[1-9]\d{0,2}(?:([ \u00a0\u202f\u2009'’])\d{3}(?!\d))(?:\1\d{3}(?!\d)){0,8}(?:[.,]\d{1,30})?|\.?\d{1,200}(?:[.,]\d{1,200}){0,12}/y;
const GROUPED = /^[1-9]\d{0,2}(\D)(?:(?:\d{3}\1)*|(?:\d\d\1)*)\d{3}$/;
/** What makes digits with dots a version beyond doubt: 0.85.x, 2.1-beta. */
const VERSION_END = /\.[x*X](?![\p{L}\d])|-(?:alpha|beta|rc|dev|pre)\d{0,3}/uy;
const AFTER_LABEL_WORD = afterOneOf(LABEL_WORDS);
const AFTER_SURE_LABEL_WORD = afterOneOf(LABEL_WORDS.filter((word) => !EVERYDAY_LABEL_WORDS.includes(word)));
/** A name within a sentence, or one with a capital inside: *with Python 3.10*, *USB 2.0*. */
const AFTER_NAME = /(?:[\p{Ll},]\s\p{Lu}[\p{L}+#]+|(?<!\p{L})(?!pH)\p{L}+\p{Lu}\p{L}*)\s$/u;
const LIST_GAP = /^\s?(?:[,–-]|,?\s\p{L}{1,7}\s)\s?$/u;
const NUMBER_JOINT = new RegExp(String.raw`[\s‐-](?:${anyOf(NUMBER_JOINTS)}\s)?`, 'iuy');
const MONEY_SCALE = new RegExp(String.raw`\s?${anyOf(Object.keys(MONEY_SCALES))}(?=[€$£])`, 'y');
/** A number in several myriads, such as 1億2000万 or 1万5000. */
const MYRIADS = /(?:\d{1,4}[兆億亿万萬조억만]){1,3}(?:\d,\d{3}|\d{1,4})[億亿万萬억만]?(?![.,]?\d|[千百천백])/y;
const SIGN = /(?<=^|[\s([=:<>≤≥~/]|\P{ASCII})(?<![\d%°]\s?)[-−–+]$/u;
/** What the tokeniser takes for a code or an option: 25.03.2021, the end of 21h15, the start of -USD 5. */
const QUANTITY_PART = /^(?:v?\d+(?:\.[\dx]+)*|h\d\d|-[A-Z]{3})$/;
const SPACED_WORD = String.raw`(?<![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\d_])`;
/** The digit of an emoji such as 1️⃣. */
const KEYCAP_DIGIT = /\d(?=\ufe0f?\u20e3)/g;
const ANY_UNSPACED = new RegExp(UNSPACED, 'u');

/** Unicode gives each script's digits in order, and all that are in daily use start at 0 or 6 of a row of 16. */
function asciiDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return `${(code % 16) - (code >= 0x900 && code < 0xe00 ? 6 : 0)}`;
}

export function withAsciiDigits(text: string): string {
  return text.replace(/(?![\d\u{10000}-\u{10ffff}])\p{Nd}/gu, asciiDigit);
}

/** The text with ASCII digits, and with its placeholders, addresses and codes blanked. Offsets still hold. */
function readable(text: string, tokens: readonly Token[]): string {
  let [plain, end] = ['', 0];
  for (const { kind, start, text: token } of tokens) {
    if (!isPlaceable(kind) || kind === 'number' || QUANTITY_PART.test(token)) continue;
    plain += text.slice(end, start) + '\0'.repeat(token.length);
    end = start + token.length;
  }
  return withAsciiDigits(plain + text.slice(end))
    .replace(KEYCAP_DIGIT, '\0')
    .replace(/(?<=\d)[٫．](?=\d)/g, '.')
    .replace(/(?<=\d)：(?=\d)/g, ':')
    .replaceAll('٬', '\u202f');
}

type Digits = Pick<Amount, 'whole' | 'fraction' | 'group' | 'decimal'>;

/** Only a number such as 1,500 needs its language to be read. Undefined for digits that are no number, as in 1.2.3. */
function digitsOf(figure: string, { conventions, isKnown }: Locale): Digits | undefined {
  const grouped = (whole: string): Pick<Digits, 'whole' | 'group'> | undefined => {
    const group = GROUPED.exec(whole)?.[1];
    return group || !/\D/.test(whole) ? { whole: whole.replace(/\D/g, '') || '0', group } : undefined;
  };
  const [, whole, decimal, fraction] = /^(.*)([.,])(\d+)$/.exec(figure) ?? [];
  const integer = grouped(figure);
  if (integer && (!decimal || whole.includes(decimal) || decimal !== conventions.decimal || !isKnown))
    return { ...integer, fraction: '' };
  const before = decimal && !whole.includes(decimal) ? grouped(whole) : undefined;
  return before && { ...before, fraction, decimal };
}

/** Reads the quantities of one locale. */
class Reader {
  readonly calendar: CalendarReader;
  private readonly starts: RegExp;
  private readonly spelled: RegExp;
  private readonly scale: RegExp;
  private readonly unitBefore: RegExp;
  private readonly unitsAfter: RegExp[];

  constructor(private readonly locale: Locale) {
    this.calendar = new CalendarReader(locale);
    // Without spaces, a number word may be part of any word.
    const words = [...locale.cardinals].filter(([word]) => !ANY_UNSPACED.test(word));
    const spelled = `${anyOf(words.map(([word]) => word))}(?![\\p{L}\\p{M}])`;
    this.spelled = new RegExp(spelled, 'iuy');
    this.starts = new RegExp(
      String.raw`(?<![\p{L}\d.)\]\x00])\.\d|\d|${SPACED_WORD}(?:v(?=\d+\.\d)|${this.calendar.openers})|(?<![\p{L}\p{M}]['’‐-]?)${spelled}`,
      'giu',
    );
    this.scale = new RegExp(String.raw`\s?${anyOf(locale.scales.keys())}${WORD_END}`, 'iuy');
    const signs = [...locale.symbols].filter(([, { kind }]) => kind === 'sign' || kind === 'code');
    const isFirst = locale.conventions.layouts.percent.startsWith('¤');
    const before = signs.filter(([, { units }]) => isFirst || !units[0].startsWith('per')).map(([sign]) => sign);
    this.unitBefore = new RegExp(String.raw`${SPACED_WORD}(${anyOf(before)})\s?([-−]?)$`, 'u');
    const after = (forms: Iterable<string>, flags: string): RegExp =>
      new RegExp(
        String.raw`[\s‐-]?(${anyOf(forms).replaceAll('°', '[°º]\\s?').replaceAll('μ', '[μµ]')})${WORD_END}(?!['’]\p{L}|[²³])`,
        flags,
      );
    this.unitsAfter = [after(locale.symbols.keys(), 'uy'), after(locale.unitNames.keys(), 'iuy')];
  }

  read(text: string, plain: string, order: DateOrder | undefined): Quantity[] {
    const { starts, calendar } = this;
    const found: Quantity[] = [];
    starts.lastIndex = 0;
    for (let match = starts.exec(plain); match; match = starts.exec(plain)) {
      const at = match.index;
      const quantity =
        numericDateAt(plain, at, order) ??
        calendar.dateAt(plain, at) ??
        calendar.timeAt(plain, at) ??
        this.numberAt(plain, at, found.at(-1));
      if (!quantity) continue;
      // The dot of "p.m." may end the sentence as well.
      if (
        plain[quantity.end - 1] === '.' &&
        /^(?:\s*$|\s\p{Lu}\p{Ll})/u.test(plain.slice(quantity.end, quantity.end + 3))
      )
        quantity.end -= Number(quantity.start > 0);
      quantity.text = text.slice(quantity.start, quantity.end);
      found.push(quantity);
      starts.lastIndex = quantity.end;
    }
    return found;
  }

  private numberAt(text: string, start: number, last: Quantity | undefined): Quantity | undefined {
    const from = text[start].toLowerCase() === 'v' && /\d/.test(text[start + 1]) ? start + 1 : start;
    const myriads = textAt(MYRIADS, text, start);
    const sum = myriads && this.sumOf(myriads);
    if (sum) return this.amountAt(text, start, myriads, { whole: sum, fraction: '', group: ',' }, last);
    const figure = textAt(FIGURE, text, from);
    if (!figure) return this.spelledAt(text, start, last);
    const end = from + figure.length;
    const digits = digitsOf(figure, this.locale);
    const amount = digits && this.amountAt(text, from, figure, digits, last);
    const tail = textAt(VERSION_END, text, end);
    if (amount && from === start && !tail && !this.isLabel(text, amount, last)) return amount;
    const values = [figure, ...(amount?.values ?? [])];
    return { type: 'label', start, end: end + tail.length, text: '', values };
  }

  /** Undefined unless all the marks are scales of this locale. A last part under 10 may count thousands, as in 1万5. */
  private sumOf(myriads: string): string | undefined {
    let sum = 0n;
    for (const [, digits, mark] of myriads.replace(',', '').matchAll(/(\d+)(\D?)/g)) {
      const power = mark ? this.locale.scales.get(mark) : 0;
      if (power === undefined || (!mark && digits.length === 1)) return undefined;
      sum += BigInt(digits) * 10n ** BigInt(power);
    }
    return `${sum}`;
  }

  /** Reads "two hundred and fifty" as one number, and "two three" as two. */
  private spelledAt(text: string, start: number, last: Quantity | undefined): Amount | undefined {
    let [end, thousands, rest] = [start, 0, 0];
    for (let next = start; ; next = end + textAt(NUMBER_JOINT, text, end).length) {
      const word = textAt(this.spelled, text, next);
      const value = this.locale.cardinals.get(folded(word).toLowerCase());
      if (value === undefined) break;
      const isJoined = next - end === 1;
      if (end === start) [thousands, rest] = value === 1000 ? [value, 0] : [0, value];
      else if (value === 1000 && isJoined && thousands === 0 && rest > 0) [thousands, rest] = [1000 * rest, 0];
      else if (value === 100 && isJoined && rest > 0 && rest < 100) rest *= 100;
      else if (value > 0 && thousands + rest > 0 && rest % 100 === 0 && value < (rest === 0 ? 1000 : 100))
        rest += value;
      else break;
      end = next + word.length;
    }
    if (end === start) return undefined;
    const digits = { whole: `${thousands + rest}`, fraction: '' };
    const amount = this.amountAt(text, start, text.slice(start, end), digits, last);
    // "One" is an article in most languages, and counts only before a unit.
    return thousands + rest > 1 || amount.unit || amount.scale ? { ...amount, isSpelled: true } : undefined;
  }

  private amountAt(text: string, at: number, written: string, digits: Digits, last: Quantity | undefined): Amount {
    const figure = { start: at, end: at + written.length };
    const behind = (to: number): string => text.slice(Math.max(to - 12, last?.end ?? 0), to);
    let { start, end } = figure;
    const scaleText = textAt(this.scale, text, end) || textAt(MONEY_SCALE, text, end);
    const power = this.locale.scales.get(folded(scaleText).toLowerCase()) ?? MONEY_SCALES[scaleText.trim()];
    if (power) end += scaleText.length;

    let [layout, unitText, sign] = ['#', '', ''];
    const before = this.unitBefore.exec(behind(start));
    if (before) {
      // The letters of "$20k" and "€5bn" go with the number.
      const letters = power ? '' : textAt(/\p{L}{1,2}(?!\p{L})/uy, text, end).replace(/[^a-z].*/i, '');
      [start, end, unitText, sign] = [start - before[0].length, end + letters.length, before[1], before[2]];
      layout = `¤${before[0].slice(unitText.length, before[0].length - sign.length)}#${letters}`;
    } else {
      const gap = textAt(/\s/y, text, end);
      const percent = percentInWordsAt(text, end + gap.length);
      const [after = ''] = percent
        ? [gap + percent]
        : this.unitsAfter.map((unit) => textAt(unit, text, end)).sort((a, b) => b.length - a.length);
      const form = after.replace(/^[\s‐-]/, '');
      // In "5 $10" the sign belongs to the next number.
      const isNext = form !== after && /\d/.test(text[end + after.length] ?? '');
      if (form && !isNext) [layout, unitText, end] = [`#${after.replace(form, '¤')}`, form, end + after.length];
    }
    if (!sign && start > (last?.end ?? 0)) {
      sign = SIGN.exec(text.slice(Math.max(start - 4, 0), start))?.[0] ?? '';
      // A dash that touches a word or the last quantity is a hyphen, or makes a range.
      if (start - 1 === last?.end || /\p{Ll}/u.test(text[start - 2] ?? '')) sign = '';
      start -= sign.length;
    }
    const form = unitText ? this.locale.unitOf(unitText) : undefined;
    // The letters of "$5bn" stay as written, and a translation may have them in words.
    const implied = MONEY_SCALES[/#([a-z]+)/i.exec(layout)?.[1] ?? ''];
    return {
      type: 'number',
      start,
      end,
      text: '',
      values: [power, ...(implied ? [implied] : [])].map((one) => plainValue(digits.whole, digits.fraction, one)),
      ...digits,
      sign,
      figure,
      layout: form ? layout : layout.replace('¤', unitText),
      scale: power ? { power, text: scaleText } : undefined,
      unit: form && { ...form, text: unitText },
      inRange: before
        ? /^\s?[-–]\s?\d/.test(text.slice(end, end + 4))
        : /\d[-–]$/.test(text.slice(Math.max(start - 2, 0), start)),
    };
  }

  private isLabel(text: string, amount: Amount, last: Quantity | undefined): boolean {
    const { start, end, group, decimal, unit, scale, sign, whole } = amount;
    if (!decimal && group !== '.') return false;
    const before = text.slice(Math.max(start - 24, 0), start);
    const isCertain = unit?.kind === 'sign' || unit?.kind === 'code' || unit?.kind === 'symbol' || scale || sign;
    if (isCertain || (group && decimal)) return false;
    // Kept as it is, the 1.250 of "Heparin 1.250 units" would be a thousand times as much in many languages.
    const mayBeGrouped = !decimal || amount.fraction.length === 3;
    const afterWord = mayBeGrouped ? AFTER_SURE_LABEL_WORD : AFTER_LABEL_WORD;
    if (!unit && afterWord.test(before) && (decimal ?? group) === '.') return true;
    if (unit || !decimal) return false;
    if (this.locale.isKnown && decimal !== this.locale.conventions.decimal) return true;
    if (decimal !== '.' || whole.length > 2) return false;
    const isHeading =
      /^[\s\d]{0,6}$/.test(before) && /^\.?\s+\p{Lu}\p{L}/u.test(text.slice(end, end + 6)) && whole !== '0';
    const isListed = last?.type === 'label' && start - last.end < 12 && LIST_GAP.test(text.slice(last.end, start));
    return isListed || (!mayBeGrouped && (isHeading || (whole !== '0' && AFTER_NAME.test(before))));
  }
}

function textAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

const readers = new WeakMap<Locale, Reader>();

function readerOf(locale: Locale): Reader {
  const reader = readers.get(locale) ?? new Reader(locale);
  readers.set(locale, reader);
  return reader;
}

/**
 * The quantities of a text, in order. `tokens` are the text's, and keep placeholders and addresses from being read.
 * `order` is what the document's other dates show, and outranks the locale's.
 */
export function readQuantities(text: string, tokens: readonly Token[], locale: Locale, order?: DateOrder): Quantity[] {
  return readerOf(locale).read(text, readable(text, tokens), order ?? locale.dateOrder);
}

/** Whether a word is one that the locale's dates, or its times, are made of. */
export function isCalendarWord(type: 'date' | 'time', word: string, locale: Locale): boolean {
  return readerOf(locale).calendar.isPart(type, word);
}

/** Whether the text has a quantity, and beside its quantities neither a word nor a placeholder. */
export function isOnlyQuantities(quantities: readonly Quantity[], tokens: readonly Token[]): boolean {
  let next = 0;
  return (
    quantities.length > 0 &&
    tokens.every(({ kind, start }) => {
      while (next < quantities.length && quantities[next].end <= start) next++;
      return kind === 'punctuation' || kind === 'tag' || quantities[next]?.start <= start;
    })
  );
}

const SLASHED_DATE = /(?<![\d/.-])\d\d?([/-])\d\d?\1\d\d/g;

function* slashedDates(text: string): Generator<string[]> {
  for (const { index } of text.matchAll(SLASHED_DATE)) {
    const readings = numericDateAt(text, index)?.readings ?? [];
    if (readings.length > 0 && readings[0].day !== readings[0].month) yield readings.map(({ pattern }) => pattern);
  }
}

/** Whether a text has a date such as 04/07/2022, which other dates would have to decide. */
export function hasOpenDate(text: string): boolean {
  return [...slashedDates(text)].some((patterns) => patterns.length > 1);
}

/** The order of those dates in a document's texts that can be read only one way, unless they disagree. */
export function dateOrderIn(texts: Iterable<string>): DateOrder | undefined {
  const orders = new Set<DateOrder>();
  for (const text of texts)
    for (const [pattern, other] of slashedDates(text))
      if (!other) orders.add(pattern.startsWith('{d') ? 'day-first' : 'month-first');
  return orders.size === 1 ? [...orders][0] : undefined;
}
