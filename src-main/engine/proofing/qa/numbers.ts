import type { Range } from '../../../../src-shared/segment.ts';
import { blanked, type CheckedText, type Fault, isVerbatim, quoted, rangeOfMatch, type Subject } from './check.ts';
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
const CLOCK = /\d\s?(?:[ap]\.?m\b|h ?\d\d\b|:\d\d\b|Uhr|heures|o.clock)/i;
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

function figuresOf(side: CheckedText, language: string): Figure[] {
  const { text } = side;
  const plain = blanked(side, isVerbatim)
    .replace(/(?![\d\u{10000}-\u{10ffff}])\p{Nd}/gu, asciiDigit)
    .replace(/[₀-₉²³¹]/g, (digit) => digit.normalize('NFKC'))
    .replaceAll('٫', '.')
    .replaceAll('٬', ' ');
  return [...plain.matchAll(NUMBER)].map((match) => {
    const range = rangeOfMatch(match);
    const runs = match[0].split(/\D/).map((run) => plainValue(run));
    // The 04 of "2003/04" is 2004.
    const [, century] = /\b(19|20)\d\d[/–-]$/.exec(plain.slice(Math.max(range.start - 6, 0), range.start)) ?? [];
    const isYear = century && /^\d\d(?![\d/.-]\d|\d)/.test(plain.slice(range.start, range.start + 4));
    const value = isYear ? century + match[0] : readNumber(match[0], language);
    return { text: text.slice(range.start, range.end), range, value, runs };
  });
}

function unanswered(figures: Figure[], others: Figure[]): Figure[] {
  const values = new Set(others.map(({ value }) => value));
  return figures.filter(({ value }) => !values.has(value));
}

/** One text's figures, and those of them whose value the other text lacks. */
interface Reading {
  text: string;
  language: string;
  figures: Figure[];
  unanswered: Figure[];
}

function isDecimal({ value }: Figure): boolean {
  return /^\d+\.\d+$/.test(value);
}

/** Of the figures whose value the other text lacks, those that it does not have in a date, a time or words either. */
function unexplained(own: Reading, other: Reading): Figure[] {
  const hasClock = CLOCK.test(other.text) || CLOCK.test(own.text);
  const runs = new Map<string, number>();
  for (const run of (hasClock ? other.figures : other.unanswered).flatMap((figure) => figure.runs)) {
    runs.set(run, (runs.get(run) ?? 0) + 1);
  }
  const isThere = (run: string, at: number, all: string[]): boolean =>
    (runs.get(run) ?? 0) > all.slice(Math.max(at - 8, 0), at).filter((earlier) => earlier === run).length ||
    (hasClock && (run === '0' || (Number(run) <= 24 && [12, -12].some((by) => runs.has(`${Number(run) + by}`))))) ||
    // The 1990s are also the 90s.
    (/^(?:19)?[2-9]0$/.test(run) && runs.has(run.length === 2 ? `19${run}` : run.slice(2)));
  const isInWords = (digits: string): boolean => spellsOut(other.text, Number(digits), other.language);
  const splitsDecimals = hasClock || (other.unanswered.length > 1 && !other.unanswered.some(isDecimal));
  return own.unanswered.filter((figure) =>
    isDecimal(figure)
      ? !(splitsDecimals && figure.runs.every(isThere))
      : !isInWords(figure.value) && !figure.runs.every((run, at, all) => isThere(run, at, all) || isInWords(run)),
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
  const from = { text: source.text, language: languages.source, figures: given, unanswered: left };
  const to = { text: target.text, language: languages.target, figures: written, unanswered: right };
  const missing = unexplained(from, to).filter(({ text }) => !copies.has(text));
  const extra = unexplained(to, from).filter(({ text }) => !texts.has(text));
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
