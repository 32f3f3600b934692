import { UNSPACED } from '../../../src-shared/scripts.ts';
import type { Range, Segment } from '../../../src-shared/segment.ts';
import { percentInWordsAt } from './percent.ts';
import { classKey, isCode, PLACEABLE_PATTERNS, type PlaceableKind } from './placeables.ts';
import { inOrdinaryWidth, narrowed, unspacedWords } from './width.ts';

export type TokenKind = 'word' | 'punctuation' | PlaceableKind;

/** A token as it was written. Tokens' spaces and texts, joined, give back the segment up to its trailing space. */
export interface Token {
  kind: TokenKind;
  text: string;
  /** The white space before the token. */
  space: string;
  /** The offset of `text` in the segment. */
  start: number;
  /** What the index and the models know the token as: no case, accelerator mark, value or style of quote. */
  key: string;
  /** For the kind `tag`, which has no text: the tag's place in the segment's list. */
  tag?: number;
}

export const OPENING_QUOTE = '“';
export const CLOSING_QUOTE = '”';
/** The key of a hyphen that joins two words, as against a dash or a minus sign. */
export const JOINING_HYPHEN = '‐';

const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{Nd}\u00ad\u200c\u200d])`;
/** An apostrophe goes with the letters before it (l'), unless those after it are no word ('s, 're). */
const CLITIC = String.raw`['’](?:[b-df-hj-np-tv-xz]{1,2}|[rv]e|(?<=\p{Lu}.)(?:[STDM]|LL|[RV]E))(?![\p{L}\p{M}\p{N}])`;
const ELISION = String.raw`(?!${CLITIC})['’](?=[_&~]?[\p{L}\p{N}]|[%$<{«“"])|(?<=(?<!\p{L})\p{L}{1,2})(?<!‘[^’]{0,200})’(?= \p{L})`;
const ACCELERATOR = '(?:~|&(?![a-zA-Z]{2,8};))';
const WORD = String.raw`(?<=\p{L})${CLITIC}|${ACCELERATOR}?_{0,8}${LETTER}(?:${LETTER}|_|${ACCELERATOR}(?=\p{Ll})){0,999}(?:${ELISION})?`;

/** An ampersand between capitals (R&D) is part of the word, and no accelerator mark. */
const INITIALS = String.raw`\p{Lu}{1,3}&\p{Lu}{1,2}(?![\p{L}\p{N}])`;
/** A keycap, a flag, or a picture with its modifiers and the pictures joined to it. */
const EMOJI = String.raw`[#*\d]\ufe0f?\u20e3|\p{RI}{2}|\p{ExtPict}(?:[\p{EMod}\ufe0f\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}){1,40}`;
/** What touches a number without making a code of it: the x of 1.5x2.25, and the currency of EUR12.50. */
const BEFORE_FIGURE = String.raw`(?:x(?<=\dx)|USD|EUR|GBP|CHF|JPY|CNY|RMB|CAD|AUD|NZD|HKD|SGD|INR|SEK|NOK|DKK|RM|R[sp])(?=\d{1,9}[.,]\d)`;

const PATTERNS: readonly (readonly [TokenKind | 'unspaced', string])[] = [
  // The first two only spare the commonest tokens the tries of all the others.
  ['word', String.raw`(?:\p{Ll}{1,99}(?<=[a-zà-ÿ])|[A-Z][a-zà-ÿ]{1,99})(?=[,.;:)]?(?: |$))`],
  ['punctuation', '[,.;:)](?= |$)'],
  ['punctuation', EMOJI],
  ['word', BEFORE_FIGURE],
  ...PLACEABLE_PATTERNS,
  ['unspaced', String.raw`(?:(?=[\p{L}\p{M}])${UNSPACED}){1,500}`],
  ['word', `${INITIALS}|${WORD}`],
  ['punctuation', String.raw`\.\.\.|&&|[^]`],
];
const SCANNERS = PATTERNS.map(([, pattern]) => new RegExp(pattern, 'yu'));
/** *p.m* and the Spanish *p. m*, which no piece may cut. The last dot may end the sentence, so it is a token of its own. */
const PERIOD = /(?<![\p{L}.])(?:[apAP]\.[mM]|[ap]\.[ \u00a0\u202f]m(?=\.))(?!\.?[\p{L}\p{N}_])/uy;
const SPACE = /[\s\u200b]*/y;
const QUOTE = /^["'`«»“”„‘’‚‹›「」『』]$/;
const WORD_CHARACTER = /[\p{L}\p{M}\p{N}]/u;
const ONLY_INITIALS = new RegExp(`^${INITIALS}$`, 'u');

/** The kind of the tokens that have this key. */
export function kindOf(key: string): TokenKind {
  if (key.length > 2 && key.startsWith('⟨')) return key.slice(1, -1) as PlaceableKind;
  return WORD_CHARACTER.test(key) ? 'word' : 'punctuation';
}

export function isPlaceable(kind: TokenKind): kind is PlaceableKind {
  return kind !== 'word' && kind !== 'punctuation';
}

export function rangeOf(token: Token): Range {
  return { start: token.start, end: token.start + token.text.length };
}

export function withoutAccelerator(word: string): string {
  return word.includes('&') && ONLY_INITIALS.test(word) ? word : word.replace(/[_&~]/g, '');
}

export function wordKey(text: string): string {
  const lower = text.toLowerCase();
  if (/^[a-z]+$/.test(lower)) return lower;
  const plain = inOrdinaryWidth(withoutAccelerator(text)).replaceAll('İ', 'i');
  return plain.toLowerCase().replaceAll('’', "'").replaceAll('\u00ad', '').normalize('NFC');
}

/** Matching, terms and the search ask for one segment's tokens in turn, so they are kept once it has come twice. */
const last: { text: string; tokens?: Token[] } = { text: '' };
const LONGEST_REMEMBERED = 2000;

/**
 * Splits a segment into tokens. An empty tag ends a token, and is itself one where it stands like a word; other tags
 * are left to the caller.
 */
export function tokenise(segment: Segment): Token[] {
  if (segment.tags.length > 0 || segment.text.length > LONGEST_REMEMBERED) return tokensOf(segment);
  if (last.text !== segment.text) {
    last.text = segment.text;
    last.tokens = undefined;
    return tokensOf(segment);
  }
  last.tokens ??= tokensOf(segment);
  return last.tokens.map(({ kind, text, space, start, key }) => ({ kind, text, space, start, key }));
}

function tokensOf(segment: Segment): Token[] {
  const { tags } = segment;
  const text = narrowed(segment.text);
  const tokens: Token[] = [];
  let scanned = 0;
  tags.forEach(({ kind, at }, tag) => {
    if (kind !== 'empty') return;
    scan(text.slice(scanned, at), scanned, tokens);
    scanned = at;
    if (WORD_CHARACTER.test(text.slice(Math.max(at - 1, 0), at + 1))) return;
    tokens.push({ kind: 'tag', text: '', space: '', start: at, key: classKey('tag'), tag });
  });
  scan(text.slice(scanned), scanned, tokens);
  let end = 0;
  for (const token of tokens) {
    token.space = text.slice(end, token.start);
    end = token.start + token.text.length;
    if (text !== segment.text) token.text = segment.text.slice(token.start, end);
  }
  keyPunctuation(tokens);
  return tokens;
}

function scan(text: string, offset: number, tokens: Token[]): void {
  for (let at = 0; ; ) {
    SPACE.lastIndex = at;
    SPACE.test(text);
    at = SPACE.lastIndex;
    if (at >= text.length) return;
    const dotted = dottedAt(text, at, offset + at);
    if (dotted) {
      tokens.push(dotted);
      at += dotted.text.length;
      continue;
    }
    let pattern = -1;
    do SCANNERS[++pattern].lastIndex = at;
    while (!SCANNERS[pattern].test(text));
    const found = text.slice(at, SCANNERS[pattern].lastIndex);
    const kind = PATTERNS[pattern][0];
    if (kind !== 'unspaced') tokens.push(makeToken(kind, found, offset + at));
    else {
      let start = offset + at;
      for (const word of unspacedWords(found)) {
        tokens.push(makeToken('word', word, start));
        start += word.length;
      }
    }
    at += found.length;
  }
}

/** An abbreviation that is one token in spite of its dot, with one key however it is spelt. */
function dottedAt(text: string, at: number, start: number): Token | undefined {
  const percent = percentInWordsAt(text, at);
  if (percent) return { kind: 'punctuation', text: percent, space: '', start, key: '%' };
  if (text[at + 1] !== '.') return undefined;
  PERIOD.lastIndex = at;
  const period = PERIOD.exec(text)?.[0];
  return period ? { kind: 'word', text: period, space: '', start, key: `${period[0].toLowerCase()}.m` } : undefined;
}

function makeToken(found: TokenKind, text: string, start: number): Token {
  const kind = found === 'word' && isCode(text) ? 'code' : found;
  if (isPlaceable(kind)) return { kind, text, space: '', start, key: classKey(kind) };
  const key = (kind === 'word' && wordKey(text)) || inOrdinaryWidth(text);
  return { kind: kindOf(key), text, space: '', start, key };
}

/** Folds the styles of quotes, ellipses and hyphens, which the nearest examples will choose again for the output. */
function keyPunctuation(tokens: Token[]): void {
  let open = false;
  tokens.forEach((token, index) => {
    if (token.kind !== 'punctuation') return;
    const before = index > 0 && token.space === '' ? tokens[index - 1] : undefined;
    const after = tokens[index + 1]?.space === '' ? tokens[index + 1] : undefined;
    const follows = before !== undefined && before.kind !== 'punctuation' && !/['’]$/.test(before.text);
    const precedes = after !== undefined && after.kind !== 'punctuation';
    if (token.text === '...') token.key = '…';
    else if (/^[-‐‑]$/.test(token.text)) token.key = follows && precedes ? JOINING_HYPHEN : '-';
    else if (QUOTE.test(token.text)) {
      if (!open && before?.kind === 'word' && /['’]/.test(token.text)) token.key = "'";
      else {
        open = precedes === follows ? !open : precedes;
        token.key = open ? OPENING_QUOTE : CLOSING_QUOTE;
      }
    }
  });
}

/** Token positions as ranges of the text, one for each run. */
export function rangesOf(positions: readonly number[], tokens: readonly Token[]): Range[] {
  const ranges: Range[] = [];
  let last = Number.NaN;
  for (const position of [...new Set(positions)].sort((a, b) => a - b)) {
    if (position === last + 1) ranges[ranges.length - 1].end = rangeOf(tokens[position]).end;
    else ranges.push(rangeOf(tokens[position]));
    last = position;
  }
  return ranges;
}
