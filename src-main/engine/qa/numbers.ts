import type { Range } from '../../../src-shared/segment.ts';
import { type CheckedText, type Fault, quoted, rangeOfMatch, type Subject } from './check.ts';
import { spellsOut } from './number-words.ts';

interface Figure {
  text: string;
  range: Range;
  /** Its digits with a point for the decimal sign, and no zeros that say nothing. */
  value: string;
  /** The values of its runs of digits, since it may be a date, a time or a list. */
  runs: string[];
}

const NUMBER = /\d{1,3}(?:[ \u00a0\u202f\u2009'’]\d{3}(?!\d)){1,8}(?:[.,]\d+)?|\d+(?:[.,]\d+)*/g;
const GROUPED = /^[1-9]\d{0,2}(?:(\D)\d{2,3}(?=\1))*(\D)\d{3}$/;
const MINUS = /(?:^|[\s(=])[-−–]$/;
const decimalSigns = new Map<string, string>();

function decimalSign(language: string): string {
  const sign = decimalSigns.get(language) ?? ((1.5).toLocaleString(language).includes(',') ? ',' : '.');
  decimalSigns.set(language, sign);
  return sign;
}

/** Unicode gives each script's digits in order, and all that are in daily use start at 0 or 6 of a row of 16. */
function asciiDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return `${(code % 16) - (code >= 0x900 && code < 0xe00 ? 6 : 0)}`;
}

function plainValue(whole: string, fraction = ''): string {
  const decimals = fraction.replace(/0+$/, '');
  return whole.replace(/\D/g, '').replace(/^0+(?=\d)/, '') + (decimals && `.${decimals}`);
}

/** Only a number such as 1,500 needs its language to be read. */
function readNumber(text: string, language: string): string {
  const [, first, last] = GROUPED.exec(text) ?? [];
  if (last && (first ? first === last : last !== decimalSign(language))) return plainValue(text);
  const [, whole, sign, fraction] = /^(.*)([.,])(\d+)$/.exec(text) ?? [];
  if (!sign) return plainValue(text);
  return whole.includes(sign) ? text : plainValue(whole, fraction);
}

function figuresOf({ text, tokens }: CheckedText, language: string): Figure[] {
  const characters = text.split('');
  for (const { kind, start, text } of tokens) {
    if (['placeholder', 'markup', 'url'].includes(kind)) characters.fill('\0', start, start + text.length);
  }
  const plain = characters
    .join('')
    .replace(/(?![\d\u{10000}-\u{10ffff}])\p{Nd}/gu, asciiDigit)
    .replace(/[₀-₉²³¹]/g, (digit) => digit.normalize('NFKC'))
    .replaceAll('٫', '.')
    .replaceAll('٬', ' ');
  return [...plain.matchAll(NUMBER)].map((match) => {
    const range = rangeOfMatch(match);
    const runs = match[0].split(/\D/).map((run) => plainValue(run));
    return { text: text.slice(range.start, range.end), range, value: readNumber(match[0], language), runs };
  });
}

function unanswered(figures: Figure[], others: Figure[]): Figure[] {
  const values = new Set(others.map(({ value }) => value));
  return figures.filter(({ value }) => !values.has(value));
}

/** Leaves out the figures whose runs of digits the other text has in another way. */
function unexplained(figures: Figure[], others: Figure[], other: CheckedText, language: string): Figure[] {
  const isDecimal = ({ value }: Figure): boolean => /^\d+\.\d+$/.test(value);
  const isClock = (text: string): boolean => /\d\s?(?:[ap]\.?m\b|h\b|h\d|:\d\d|Uhr|heures|o.clock)/i.test(text);
  const runs = new Set(others.flatMap((figure) => figure.runs));
  const [hasClock, hasDecimal] = [isClock(other.text), others.some(isDecimal)];
  const isThere = (run: string): boolean =>
    runs.has(run) ||
    (hasClock && (run === '0' || (Number(run) <= 24 && [12, -12].some((by) => runs.has(`${Number(run) + by}`))))) ||
    (run.length <= 2 && spellsOut(other.text, Number(run), language));
  return figures.filter(
    (figure) => (isDecimal(figure) && (hasDecimal || others.length < 2)) || !figure.runs.every(isThere),
  );
}

/** Numbers are compared by value, so that each language may write them, and dates and times, in its own way. */
export function* checkNumbers({ source, target, languages }: Subject): Generator<Fault> {
  if (!/\p{Nd}/u.test(source.text + target.text)) return;
  const [given, written] = [figuresOf(source, languages.source), figuresOf(target, languages.target)];
  const [left, right] = [unanswered(given, written), unanswered(written, given)];
  const copies = new Map(right.map((figure) => [figure.text, figure]));
  for (const { text, range } of left) {
    const copy = copies.get(text);
    const message = `${quoted(text)} is another number in the target language. Change its separator.`;
    if (copy) yield { name: `format ${text}`, message, source: [range], target: [copy.range] };
  }
  const texts = new Set(left.map(({ text }) => text));
  const missing = unexplained(left, right, target, languages.target).filter(({ text }) => !copies.has(text));
  const extra = unexplained(right, left, source, languages.source).filter(({ text }) => !texts.has(text));
  if (missing.length === 1 && extra.length === 1) {
    const [[was], [now]] = [missing, extra];
    const message = `The source has ${was.text}, but the translation has ${now.text}.`;
    yield { name: `${was.value} as ${now.value}`, message, source: [was.range], target: [now.range] };
    return;
  }
  for (const { text, value, range } of missing) {
    yield { name: `missing ${value}`, message: `The number ${text} is missing.`, source: [range] };
  }
  for (const { text, value, range } of extra) {
    yield { name: `extra ${value}`, message: `The number ${text} is not in the source.`, target: [range] };
  }
  const signed = (text: string, { range }: Figure, sign: RegExp): boolean =>
    sign.test(text.slice(Math.max(range.start - 3, 0), range.start));
  const negative = new Set(
    written.filter((each) => signed(target.text, each, /[-−–－]\s?$/)).map(({ value }) => value),
  );
  const kept = new Set(written.map(({ value }) => value));
  for (const figure of given.filter((each) => signed(source.text, each, MINUS))) {
    if (!kept.has(figure.value) || negative.has(figure.value)) continue;
    yield { name: `sign ${figure.value}`, message: `${figure.text} has lost its minus sign.`, source: [figure.range] };
  }
}
