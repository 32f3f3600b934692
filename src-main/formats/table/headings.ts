import type { ColumnField } from '../../../src-shared/import.ts';
import { canonicalLanguage } from '../../../src-shared/language.ts';
import { plainWords, withoutProhibition } from '../term-status.ts';
import { HEADING_LANGUAGES, HEADING_WORDS, type WordKind } from './heading-words.ts';

export type Side = 'source' | 'target';

/** What a cell says of its column, if it is read as a heading. "French translation" has a language and a side. */
export interface Heading {
  language?: string;
  side?: Side;
  /** An `approval` is a column of yes and no, under a heading such as "Approved". */
  role?: ColumnField | 'approval' | 'usage' | 'other';
  /** It has a word such as "Text" or "Term". */
  isText?: boolean;
  /** It has words that are not known from headings, so it may be a sentence that mentions a language. */
  isLoose?: boolean;
}

/** The longest cell that is looked at as a heading, and how many unknown words it may have. */
const MAX_HEADING_LENGTH = 60;
const MAX_UNKNOWN_WORDS = 3;

const KINDS = new Map(
  Object.entries(HEADING_WORDS).flatMap(([kind, list]) => plainWords(list).map((word) => [word, kind as WordKind])),
);

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const REGIONAL_CODE =
  /(?<!\p{L})([a-z]{2,3})(?:[-_](?!id)(?:hans|hant|latn|cyrl|arab|[a-z]{2}|\d{3})(?![\p{L}\d]))+/giu;
const CHINESE_FORMS = /^[简繁][体體]$/;
const APPROVAL =
  /^(is )?(approved|validated|allowed|permitted|autorise|erlaubt|approuve|valide|freigegeben|aprobado|aprovado|approvato|goedgekeurd)$/;

/** The endings of a language's name as an adjective: "française", "deutscher", "italiana", "русском". */
const ENDING = /(?:iego|ого|e[rnms]|[ao]s|ie|im|ии|ом|ая|ое|[aeio])$/;

/** How many letters of a language's name make "Engl" short for it, without a dot, and the most that a short form has. */
const LEAST_START = 4;
const MAX_SHORT_FORM = 6;

/** A flag is the code of its country, in letters that lie this far above the plain capitals. */
const FLAG_LETTER = /\p{Regional_Indicator}/gu;
const FLAG_OFFSET = 0x1f1e6 - 0x41;

const COUNTRIES = new Intl.DisplayNames(['en'], { type: 'region', fallback: 'none' });

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const TWO_LETTERS = LETTERS.flatMap((a) => LETTERS.map((b) => a + b));

/** Names of a region that the Unicode data lack. A form of Chinese stands for the region that is known for it. */
const REGION_WORDS = Object.entries({
  CN: 'simplified simplifie vereinfacht 简体 簡体字',
  TW: 'traditional traditionnel traditionell 繁體 繁体 繁体字',
  GB: 'uk british britannique',
  US: 'usa american',
  CA: 'canadian canadien',
  BR: 'brazilian',
  CH: 'swiss',
}).flatMap(([region, list]) => plainWords(list).map((word): [string, string] => [word, region]));

/** The codes by their names in each of `languages`. Where names collide, the earlier language has its way. */
function codesByName(type: 'language' | 'region', codes: string[], languages: string[]): Map<string, string> {
  const named = new Map<string, string>();
  for (const language of new Set(languages)) {
    const names = new Intl.DisplayNames([language], { type, fallback: 'none' });
    for (const code of codes) {
      const name = plainWords(names.of(code) ?? '').join(' ');
      // Chinese and Japanese call English both 英语 and 英文.
      for (const form of [name, name.replace(/[语語]$/, '文')]) if (form && !named.has(form)) named.set(form, code);
    }
  }
  return named;
}

/** The main language of the country that has this code, if there is one. */
function languageSpokenIn(code: string): string | undefined {
  const isCountry = /^[a-z]{2}$/.test(code) && COUNTRIES.of(code.toUpperCase());
  return isCountry ? new Intl.Locale(`und-${code}`).maximize().language : undefined;
}

/** Takes out of `words` the first run of up to three that `find` knows, and gives what it found. */
function takeName(words: string[], find: (name: string) => string | undefined): string | undefined {
  for (let start = 0; start < words.length; start++) {
    for (let length = Math.min(3, words.length - start); length > 0; length--) {
      const found = find(words.slice(start, start + length).join(' '));
      if (found) return words.splice(start, length) && found;
    }
  }
  return undefined;
}

function roleOf(kinds: Set<WordKind | undefined>, hasId: boolean): Heading['role'] {
  if (kinds.has('status')) return 'status';
  if (kinds.has('notes')) return 'notes';
  if (kinds.has('usage')) return 'usage';
  const event = kinds.has('changed') ? 'changed' : 'created';
  const isEvent = kinds.has(event);
  if (!kinds.has(undefined)) {
    if (kinds.has('date')) return `${event}At`;
    // TMX calls the author "creationid".
    if (kinds.has('person') || (isEvent && hasId) || (kinds.has('by') && (isEvent || kinds.has('target')))) {
      return `${event}By`;
    }
    if (isEvent && !kinds.has('target')) return `${event}At`;
  }
  return kinds.has('other') || kinds.has('date') || kinds.has('person') ? 'other' : undefined;
}

/** Reads headings such as `fr_CA`, `Français (Canada)`, `English source`, `Zieltext` and `Date de création`. */
export class Headings {
  private static readonly known = new Map<string, Headings>();
  private readonly codes: Set<string>;
  private readonly names: Map<string, string>;
  private readonly stems: Map<string, string>;
  /** The expected languages' names, with their codes. */
  private readonly expectedNames: [name: string, code: string][];
  private regions?: Map<string, string>;

  /** A reader for tables that are thought to be in these languages. */
  static for(languages: string[]): Headings {
    const expected = languages.map((code) => code.split('-')[0]);
    const headings = Headings.known.get(expected.join()) ?? new Headings(expected);
    Headings.known.set(expected.join(), headings);
    return headings;
  }

  private constructor(private readonly expected: string[]) {
    const inEnglish = new Intl.DisplayNames(['en'], { type: 'language', fallback: 'none' });
    const codes = [
      ...TWO_LETTERS.filter((code) => inEnglish.of(code) && canonicalLanguage(code) === code),
      ...expected,
    ];
    this.codes = new Set(codes);
    this.names = new Map([
      ...codes.flatMap((code) => [...codesByName('language', [code], [code])]),
      ...codesByName('language', codes, ['en', ...expected, ...HEADING_LANGUAGES]),
    ]);
    this.expectedNames = [...this.names].filter(([, code]) => expected.includes(code));
    const long = [...this.names].filter(([name]) => name.length >= 6);
    this.stems = new Map(long.flatMap(([name, code]) => [name, name.replace(ENDING, '')].map((stem) => [stem, code])));
  }

  /**
   * The headings of a row. Short forms such as "Engl.", "GB" or a flag could be anything, so they count only if the row
   * then names both of the expected languages.
   */
  readRow(cells: string[]): (Heading | undefined)[] {
    const headings = cells.map((cell) => this.read(cell));
    const named = headings.map((heading) => heading?.language?.split('-')[0]);
    if (new Set(this.expected).size < 2 || this.expected.every((code) => named.includes(code))) return headings;
    const guessed = cells.map((cell, column) => (named[column] ? undefined : this.abbreviated(cell)));
    if (!this.expected.every((code) => named.includes(code) || guessed.includes(code))) return headings;
    return headings.map((heading, column) => {
      const language = guessed[column];
      return language && !named.includes(language) ? { ...heading, language, isLoose: true } : heading;
    });
  }

  /** The one expected language that a cell's only unknown word may be short for. */
  private abbreviated(cell: string): string | undefined {
    if (cell.length > MAX_HEADING_LENGTH) return undefined;
    const text = cell.replace(FLAG_LETTER, (letter) => String.fromCharCode((letter.codePointAt(0) ?? 0) - FLAG_OFFSET));
    const [word, ...others] = plainWords(text).filter((each) => !KINDS.has(each));
    if (!word || word.length > MAX_SHORT_FORM || others.length > 0) return undefined;
    const isCapitals = !/\p{Ll}/u.test(text) || text.includes(word.toUpperCase());
    const isMarked = isCapitals || text.includes('.');
    // "Frz." and "Dt." leave letters out. With no dot and no capitals, only a long start of the name counts.
    const pattern = new RegExp(`^${[...word].join(isMarked ? '.*' : '')}`, 'u');
    const names =
      isMarked || word.length >= LEAST_START ? this.expectedNames.filter(([name]) => pattern.test(name)) : [];
    const spoken = isCapitals ? languageSpokenIn(word) : undefined;
    const codes = new Set(names.map(([, code]) => code));
    if (codes.size === 0 && spoken && this.expected.includes(spoken)) return spoken;
    return codes.size === 1 ? [...codes][0] : undefined;
  }

  /** Undefined for a cell that is no heading. */
  read(cell: string): Heading | undefined {
    const text = cell.trim().replace(/(?<=\p{Ll}{2})(?=\p{Lu})|(?<=\p{L})(?=\d+$)/gu, ' ');
    if (!text || text.length > MAX_HEADING_LENGTH) return undefined;
    const all = plainWords(text);
    if (APPROVAL.test(all.join(' '))) return { role: 'approval' };
    if (all.length > 2 && /[.!?。]$/.test(text)) return undefined;
    const permitted = withoutProhibition(all);
    const words = permitted.flatMap((word) => this.partsOf(word) ?? word);
    const language = this.takeLanguage(text, words);
    const kinds = words.filter((word) => !/^\d+$/.test(word)).map((word) => KINDS.get(word));
    const unknown = kinds.filter((kind) => !kind).length;
    const has = new Set(kinds);
    const isReference = has.has('reference') && kinds.every((kind) => kind === 'reference' || kind === 'target');
    const side = has.has('source') ? 'source' : has.has('target') || isReference ? 'target' : undefined;
    const isForbidden = permitted.length < all.length && !has.has('status') && !has.has('notes');
    const role = isForbidden ? 'forbidden' : roleOf(has, words.includes('id'));
    const isText = has.has('text');
    if (unknown > MAX_UNKNOWN_WORDS || !(language || side || role || isText)) return undefined;
    return { language, side, role, isText, isLoose: unknown > 0 || (has.has('reference') && !language) };
  }

  /** The known words that make up a compound. */
  private partsOf(word: string): string[] | undefined {
    if (KINDS.has(word) || this.named(word)) return [word];
    const shortest = UNSPACED.test(word) ? 1 : word.endsWith('id') ? 2 : 3;
    for (let length = word.length - shortest; length >= shortest; length--) {
      const first = word.slice(0, length);
      const isKnown =
        this.names.has(first) || (KINDS.has(first) && KINDS.get(first) !== 'filler') || CHINESE_FORMS.test(first);
      const rest = isKnown && this.partsOf(word.slice(length));
      if (rest) return [first, ...rest];
      if (isKnown && shortest === 1) return [first, word.slice(length)];
    }
    return undefined;
  }

  private named(name: string): string | undefined {
    if (KINDS.has(name)) return undefined;
    return this.names.get(name) ?? this.stems.get(name) ?? this.stems.get(name.replace(ENDING, ''));
  }

  private coded(word: string): string | undefined {
    if (this.expected.includes(word)) return word;
    // "ID" heads a column of numbers far more often than one of Indonesian.
    if (!['filler', 'by', undefined].includes(KINDS.get(word))) return undefined;
    const code = canonicalLanguage(word);
    return code && this.codes.has(code) ? code : undefined;
  }

  /** Takes the words that name a language, and its region, out of `words`. */
  private takeLanguage(text: string, words: string[]): string | undefined {
    const named = takeName(words, (name) => this.named(name));
    // As in the title "English-French glossary".
    if (named && words.some((word) => (this.named(word) ?? named) !== named)) return undefined;
    for (const [code, base] of text.matchAll(REGIONAL_CODE)) {
      if (!this.coded(base.toLowerCase()) && base.toLowerCase() !== 'no') continue;
      takeName(words, (run) => (run === plainWords(code).join(' ') ? run : undefined));
      return canonicalLanguage(code);
    }
    if (!named) return this.takeCode(text, words);
    // "French (FR)" repeats the language, while "French (CA)" adds a region.
    takeName(words, (word) => (word === named || this.named(word) === named ? word : undefined));
    const region = this.takeRegion(text, words);
    return region ? canonicalLanguage(`${named}-${region}`) : named;
  }

  /** Short words such as "de" and "en" are codes only at either end, and where no preposition would stand. */
  private takeCode(text: string, words: string[]): string | undefined {
    for (const at of [words.length - 1, 0]) {
      const word = words[at];
      const code = word && this.coded(word);
      if (!code) continue;
      const isMarked = new RegExp(`(?<!\\p{L})${word.toUpperCase()}(?!\\p{L})|[([_]${word}|${word}_`, 'u').test(text);
      const isLikely = this.expected.includes(code) && words.every((other) => other === word || KINDS.has(other));
      if (words.length > 1 && !isLikely && !(isMarked && /\p{Ll}|[([_]/u.test(text))) continue;
      words.splice(at, 1);
      const region = text.includes('(') && this.takeRegion(text, words);
      return region ? canonicalLanguage(`${code}-${region}`) : code;
    }
    return undefined;
  }

  private takeRegion(text: string, words: string[]): string | undefined {
    if (words.length === 0) return undefined;
    const codes = TWO_LETTERS.map((code) => code.toUpperCase());
    this.regions ??= new Map([...codesByName('region', codes, ['en', ...this.expected]), ...REGION_WORDS]);
    const { regions } = this;
    const written = /[([]([A-Z]{2})[)\]]|\b(US)\b/.exec(text)?.findLast(Boolean);
    const region = takeName(
      words,
      (name) => regions.get(name) ?? (name === written?.toLowerCase() ? written : undefined),
    );
    return region && canonicalLanguage(`und-${region}`)?.slice(4);
  }
}
