import { lowerCase } from '../../../src-shared/casing.ts';
import type { Range } from '../../../src-shared/segment.ts';
import { type Abbreviations, abbreviationsOf } from './abbreviations.ts';

// Intl.Segmenter is no base for this. It breaks at every line end, and before », and on Node 20 each step copies the text.

/** How far a rule looks to either side of a stop, which keeps the time linear. */
const REACH = 48;

/** Quotes and brackets, a French guillemet after its space, and a footnote's mark. */
const CLOSERS = String.raw`(?:[\p{Pe}\p{Pf}"'¹²³⁰⁴-⁹]|\p{Pi}(?![\p{L}\p{N}])|[^\S\n\t][»›](?![\p{L}\p{N}])|\[\d{1,3}\]){0,8}`;
/** Stops with their closers, or else white space that may part sentences by itself. Amharic often types ። as ፡፡. */
const CANDIDATE = new RegExp(String.raw`((?:[\p{STerm}…;\u037e]|፡፡)+)(${CLOSERS})(\s*)|\s{2,}|[\t\u2028\u2029]`, 'gu');
/** A blank line, or a tab that is no indent. A single line end may be a wrapped line. */
const HARD_SPACE = /\n[^\n]*\n|[\u2028\u2029]|^(?![^\n]*\n).*\t/;
/** The stops that also stand inside words, numbers and addresses. */
const LATIN_STOPS = /^[.!?…;]+$/;
const IDEOGRAPH = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** The first word after any opening marks, and what follows it. */
const NEXT_WORD = /^[^\p{L}\p{N}]*([\p{L}\p{M}]+|\p{N}+|)(.*)/su;
/** What starts a sentence in lower case: a name such as iPhone, an item's letter or bullet, a placeholder. */
const LOWER_CASE_START = /^(?:\p{Ll}\p{Lu}|\(?[a-z]\) |•|\S?%[a-z])/u;
const LIST_HEAD = /^[^\p{L}\p{N}]*(?:\d{1,3}|\p{L}|[IVXL]{1,6}|[ivxl]{1,6})(?:\.\d{1,3})*$|[:;]\s+\d{1,2}$/u;
const INITIALS = /^(?:\p{L}{1,2}\.-?)*[\p{Lu}\p{Ll}\p{sc=Arabic}\p{sc=Ethiopic}]$/u;
/** A number and its unit, at the end: "5 см", "5 тыс. руб". */
const AMOUNT = /\d\s(?:\p{L}+\.\s)?\p{L}+$/u;
const NAME_PARTICLE = /^(?:Le|La|De|El|Da|Al) \p{Lu}/u;
/** Languages in which a number with a stop is an ordinal, and a capital may follow it: "3. Mai". */
const ORDINAL_LANGUAGES = new Set(['de', 'lb', 'tr']);

/** A run of stops with what surrounds it. `before` goes back no further than the start of the sentence. */
interface Stop {
  before: string;
  marks: string;
  closers: string;
  space: string;
  after: string;
}

/**
 * The sentences of `text`, without the white space around them. Each of the `exceptions` is an abbreviation of the
 * user's own, in any case and with or without its last stop, in and after which there is no break.
 */
export function sentenceRanges(text: string, language: string, exceptions: readonly string[] = []): Range[] {
  const base = language.split(/[-_]/)[0].toLowerCase();
  const excepted = exceptedOffsets(text, exceptions);
  const ranges: Range[] = [];
  let start = text.length - text.trimStart().length;
  const cut = (at: number, next: number): void => {
    const end = start + text.slice(start, at).trimEnd().length;
    if (end > start) ranges.push({ start, end });
    start = next;
  };
  for (const found of text.matchAll(CANDIDATE)) {
    const [whole, marks, closers, space = whole] = found;
    const next = found.index + whole.length;
    if (next === text.length) break;
    if (HARD_SPACE.test(space)) cut(next, next);
    else if (marks && !excepted.has(found.index)) {
      const before = text.slice(Math.max(start, found.index - REACH), found.index);
      if (endsSentence({ before, marks, closers, space, after: text.slice(next, next + REACH) }, base)) cut(next, next);
    }
  }
  cut(text.length, text.length);
  return ranges;
}

function endsSentence({ before, marks, closers, space, after }: Stop, language: string): boolean {
  if (marks.endsWith(';') && language !== 'el') return false;
  // A mark that leads a sentence, or stands alone in brackets, ends nothing: "... and so", "[…]", "(?)".
  if (/^[^\p{L}\p{N}]{0,3}$|[([]$/u.test(before) || /^(?:[,;:，、]|[.!?](?!\p{L}))/u.test(after)) return false;
  if (!LATIN_STOPS.test(marks)) {
    const quoted = closers !== '' && /^(?:と|って|[のをはが])/.test(after);
    return !quoted && !(marks === '．' && /^\p{N}/u.test(after));
  }
  if (space === '') return /[!?]$/.test(marks) && IDEOGRAPH.test(after);
  const [, word, rest] = NEXT_WORD.exec(after) ?? [];
  if (word === '' || (/^\p{Ll}/u.test(word) && !LOWER_CASE_START.test(after))) return false;
  return marks !== '.' || isFullStop(before, word, rest, language, closers !== '');
}

/** Whether a single stop between `before` and the word `next` is neither an abbreviation's nor a number's. */
function isFullStop(before: string, next: string, rest: string, language: string, closed: boolean): boolean {
  if (LIST_HEAD.test(before)) return false;
  const lists = abbreviationsOf(language);
  const word = (/\S*$/.exec(before)?.[0] ?? '').replace(
    /^[\p{Ps}\p{Pi}\p{Pf}"'¿¡—–-]+|^\p{L}{1,2}['’](?=\p{L}{2})/u,
    '',
  );
  const listed = (list: keyof Abbreviations): boolean =>
    lists[list].has(word) || lists[list].has(lowerCase(word, language));
  // "z. B." is "z.B." with a space.
  const spaced = /(?<![\p{L}.])(?:\p{L}\.\s){1,3}\p{L}$/u.exec(before)?.[0].replace(/\s/g, '') ?? '';
  if (!closed && (listed('leading') || lists.leading.has(spaced) || lists.leading.has(spaced.toLowerCase())))
    return false;
  const beforeNumber = /^\p{N}/u.test(next) || /^(?:[IVX]{2,}\b|\p{Lu}(?![\p{L}'’]| \p{Ll}))/u.test(next + rest);
  if (beforeNumber && listed('numbering')) return false;
  const ordinal = /^(?:\d{1,3}(?:\.\d{1,2}|\.?[-–/]\d{1,2})?|[IVX]{1,5})$/.test(word);
  if (ordinal && /^\d/.test(next) && /^\.\s?\d/.test(rest)) return false;
  if (listed('units') && AMOUNT.test(before) && !beforeNumber) return true;
  const doubtful =
    listed('units') ||
    listed('others') ||
    INITIALS.test(word) ||
    (ordinal && ORDINAL_LANGUAGES.has(language)) ||
    (language === 'de' && /str$/.test(word));
  if (!doubtful) return true;
  const named = (next.length === 1 && rest.startsWith('.')) || NAME_PARTICLE.test(next + rest);
  return !named && lists.starters.has(lowerCase(next, language));
}

/** The pattern for the latest list of exceptions: a document asks with the same list for each paragraph. */
let latest = { key: '', pattern: /$^/g };

function exceptedOffsets(text: string, exceptions: readonly string[]): Set<number> {
  const offsets = new Set<number>();
  const entries = exceptions.map((entry) => entry.trim()).filter(Boolean);
  if (entries.length === 0) return offsets;
  const key = entries.join('\n');
  if (latest.key !== key) {
    const patterns = entries
      .map((entry) => (/\p{STerm}$/u.test(entry) ? entry : `${entry}.`))
      .sort((a, b) => b.length - a.length)
      .map((entry) => entry.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, String.raw`\s?`));
    latest = { key, pattern: new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${patterns.join('|')})`, 'giu') };
  }
  for (const { index, 0: found } of text.matchAll(latest.pattern))
    for (let at = index; at < index + found.length; at++) offsets.add(at);
  return offsets;
}
