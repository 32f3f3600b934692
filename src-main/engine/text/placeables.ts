import { ADDRESS, EMOJI_CODE, FRAMEWORK_PLACEHOLDER, IDENTIFIER } from './names.ts';

/** Kinds of token that are never translated: they match as a class, and their value is taken from the input. */
export type PlaceableKind = 'url' | 'markup' | 'placeholder' | 'option' | 'code' | 'number' | 'tag';

const WIDTH = String.raw`(?:\d{1,4}|\*(?:\d{1,2}\$)?)`;
const PRINTF = String.raw`%(?:\d{1,4}\$|\([\w.-]{1,60}\))?(?:[-+#0]{0,3}|'(?=\w?[diuf]))${WIDTH}?(?:\.${WIDTH})?`;
/** Conversions whose size is written in capitals: C's long double, Microsoft's integers, and gettext's macros. */
const SIZED_CONVERSION = String.raw`L[efgEFG](?![a-zA-Z])|I(?:32|64)[diouxX]|<PRI\w{2,10}>`;
const CONVERSION = `(?:${SIZED_CONVERSION}|(?:q[+#]{0,2})?(?:hh|ll|[hlzjtw])?[a-zA-Z@](?:(?<=p)[A-Z])?)`;
/** What follows the name in a field of Python or .NET: an index, an alignment, and a format, which may hold fields. */
const FIELD_DETAILS = String.raw`(?:\[\w{1,40}\][\w.]{0,60}){0,4}(?:,-?\d{1,3})?(?:[:!](?! )(?:[^{}\n]|\{\w{0,40}\}){1,40})?`;

/** A program's numbered argument. One as high as `$5` comes with a lower one, and alone it is an amount of money. */
const ARGUMENT = String.raw`\$(?:[0-4]|[5-9](?:(?<=\$[1-4]\D[^]{0,400})|(?=[^]{0,400}?\$[1-4](?![.,]?\d))))`;

/** Tried in order at the start of each token. No repetition is unbounded, so scanning stays linear. */
export const PLACEABLE_PATTERNS: readonly (readonly [PlaceableKind, string])[] = [
  ['url', String.raw`(?:[a-z]{3,6}:\/\/|www\.)[^\s<>"«»“”]{0,2000}[\w/#=]`],
  ['url', String.raw`[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){1,8}`],
  ['markup', EMOJI_CODE],
  ['placeholder', FRAMEWORK_PLACEHOLDER],
  ['url', ADDRESS],
  ['code', IDENTIFIER],
  ['markup', String.raw`<\/[a-zA-Z][\w:-]{0,40}>|<[a-zA-Z][\w:-]{0,40}(?: ?\/| [\w:-]{1,40} ?=[^<>]{1,1000})>`],
  ['markup', String.raw`<(?<element>[a-zA-Z][\w:-]{0,40})>(?=[^]{0,2000}?<\/\k<element>>)|<(?:br|hr|p|li|qt)>`],
  ['markup', String.raw`&(?:[a-zA-Z]{2,8}|#\d{1,7}|#x[\da-fA-F]{1,6});`],
  ['placeholder', String.raw`%%(?:[a-zA-Z](?![\p{L}\p{N}]))?|%#@\w{1,60}@|\\[nrt]`],
  ['placeholder', String.raw`%(?!<PRI)<.{1,200}?%>|%[A-Z][A-Z_]{3,40}\d?%?|%[a-zA-Z_]{4,40}%(?![a-zA-Z])`],
  ['placeholder', String.raw`%[1-9]\d?(?![\d$]|\.[\d*]|[dsuxf](?![a-z])|l[ldux])|%L\d`],
  ['placeholder', String.raw`(?:(?<!\d)|(?<=%\d)|(?!%\p{L}{2}))${PRINTF}${CONVERSION}`],
  ['placeholder', String.raw`[$%]?\{[\w.]{0,60}${FIELD_DETAILS}\}`],
  [
    'placeholder',
    String.raw`\$\(\w{1,60}\)|\$[a-zA-Z_]\w{0,60}\$?|${ARGUMENT}(?![.,]?\d|\s(?:[mb]|tr)illion|(?:[kKMB]|bn)(?!\w))`,
  ],
  ['option', String.raw`(?<![\p{L}\p{N})\]>%'’-])--?[a-zA-Z](?:[\w-]{0,80}\w)?(?![\p{L}\p{N}])`],
  ['code', String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[-+]\d\d:?\d\d)?`],
  ['code', String.raw`\d{1,3}['’′]\d\d?(?:\.\d{1,3})?["”″]`],
  // M8x1.25 and 1.5e-3, whose decimals are no numbers of their own.
  [
    'code',
    String.raw`[a-zA-Z]\w{0,30}\d(?:\.\d{1,9}|(?<=x\d{1,3}),\d{1,9}){1,6}|\d(?:[.,]\d{1,30})?[eE][-+]\d{1,3}(?!\w)`,
  ],
  [
    'number',
    String.raw`\d{1,3}(?<group>[ \u00a0\u202f,.])\d{3}(?:\k<group>\d{3}){0,8}(?:(?!\k<group>)[.,]\d{1,30})?(?![.,]?\d)`,
  ],
  ['code', String.raw`0x[\da-fA-F]{1,64}|\d{1,30}(?:\.\d{1,30}){2,12}`],
  ['number', String.raw`\d{1,200}(?:[.,]\d{1,200})?`],
];

/** The word that stands for every placeable of a kind in the index and the models. */
export function classKey(kind: PlaceableKind): string {
  return `⟨${kind}⟩`;
}

/** Whether a run of letters, digits and underscores is a name such as `x86` or `ARG_MAX`, rather than a word. */
export function isCode(text: string): boolean {
  if (!/^\w+$/.test(text) || !/[\d_]/.test(text)) return false;
  if (/\d/.test(text)) return true;
  return !/^(?:_[A-Za-z][a-z]*|_[A-Z]{2,3}|[A-Z][a-z]*_[a-z]+|[a-z]_[a-z]+|[a-z]+_[a-z])$/.test(text);
}

/** Whether a placeable's place among its like is its meaning: unnumbered placeholders, and markup, which nests. */
export function keepsOrder(kind: PlaceableKind, text: string): boolean {
  if (kind === 'markup') return text.startsWith('<');
  if (kind !== 'placeholder') return false;
  if (/^(?:[@:`|#[\]]|%<(?!PRI)\w+>)/.test(text)) return false;
  if (text.startsWith('%%')) return true;
  if (text.startsWith('%<') && text.endsWith('%>')) return /%[^<>]/.test(text);
  return /^\{(?:[:!].*)?\}$/.test(text) || !/^[${]|^%(?:[({]|\d+\$|\d+$|L\d|#@.|[A-Z_]{4}|.*%$)/.test(text);
}
