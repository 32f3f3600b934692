// Where the tokens of format 1 began and ended, which its corrected links were counted in. It is a frozen copy, and must
// never follow the engine's tokeniser.
import type { Segment } from '../../../src-shared/segment.ts';
import type { LinkEnd } from '../../../src-shared/suggestion.ts';

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]`;
const WIDTH = String.raw`(?:\d{1,4}|\*(?:\d{1,2}\$)?)`;
const PRINTF = String.raw`%(?:\d{1,4}\$|\([\w.-]{1,60}\))?(?:[-+#0]{0,3}|'(?=\w?[diuf]))${WIDTH}?(?:\.${WIDTH})?`;
const SIZED_CONVERSION = String.raw`L[efgEFG](?![a-zA-Z])|I(?:32|64)[diouxX]|<PRI\w{2,10}>`;
const CONVERSION = `(?:${SIZED_CONVERSION}|(?:q[+#]{0,2})?(?:hh|ll|[hlzjtw])?[a-zA-Z@](?:(?<=p)[A-Z])?)`;
const FIELD_DETAILS = String.raw`(?:\[\w{1,40}\][\w.]{0,60}){0,4}(?:,-?\d{1,3})?(?:[:!](?! )(?:[^{}\n]|\{\w{0,40}\}){1,40})?`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{Nd}\u00ad\u200c\u200d])`;
const CLITIC = String.raw`['’][b-df-hj-np-tv-xz]{1,2}(?![\p{L}\p{M}\p{N}])`;
const ELISION = String.raw`(?!${CLITIC})['’](?=[_&~]?[\p{L}\p{N}]|[%$<{«“"])|(?<=(?<!\p{L})\p{L}{1,2})(?<!‘[^’]{0,200})’(?= \p{L})`;
const ACCELERATOR = '(?:~|&(?![a-zA-Z]{2,8};))';
const WORD = String.raw`(?<=\p{L})${CLITIC}|${ACCELERATOR}?_{0,8}${LETTER}(?:${LETTER}|_|${ACCELERATOR}(?=\p{Ll})){0,999}(?:${ELISION})?`;
const INITIALS = String.raw`\p{Lu}{1,3}&\p{Lu}{1,2}(?![\p{L}\p{N}])`;
const EMOJI = String.raw`[#*\d]\ufe0f?\u20e3|\p{RI}{2}|\p{ExtPict}(?:[\p{EMod}\ufe0f\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}){1,40}`;
const UNSPACED_RUN = String.raw`(?:(?=[\p{L}\p{M}])${UNSPACED}){1,500}`;

/** Tried in order at the start of each token. */
const PATTERNS = [
  String.raw`\p{Ll}{1,99}(?= |$)(?<=[a-zà-ÿ])|[A-Z][a-zà-ÿ]{1,99}(?= |$)`,
  EMOJI,
  String.raw`(?:[a-z]{3,6}:\/\/|www\.)[^\s<>"«»“”]{0,2000}[\w/#=]`,
  String.raw`[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){1,8}`,
  String.raw`[A-Z]:\\(?:[\w\\.-]{0,260}[\w\\])?`,
  String.raw`<\/[a-zA-Z][\w:-]{0,40}>|<[a-zA-Z][\w:-]{0,40}(?: ?\/| [\w:-]{1,40} ?=[^<>]{1,1000})>`,
  String.raw`<(?<element>[a-zA-Z][\w:-]{0,40})>(?=[^]{0,2000}?<\/\k<element>>)|<(?:br|hr|p|li|qt)>`,
  String.raw`&(?:[a-zA-Z]{2,8}|#\d{1,7}|#x[\da-fA-F]{1,6});`,
  String.raw`%%(?:[a-zA-Z](?![\p{L}\p{N}]))?|%#@\w{1,60}@|\\[nrt]`,
  String.raw`%(?!<PRI)<.{1,200}?%>|%[A-Z][A-Z_]{3,40}\d?%?|%[a-zA-Z_]{4,40}%(?![a-zA-Z])`,
  String.raw`%[1-9]\d?(?![\d$]|\.[\d*]|[dsuxf](?![a-z])|l[ldux])|%L\d`,
  String.raw`(?:(?<!\d)|(?<=%\d)|(?!%\p{L}{2}))${PRINTF}${CONVERSION}`,
  String.raw`\{\{ ?[\w.]{1,60} ?\}\}|[$%]?\{[\w.]{0,60}${FIELD_DETAILS}\}`,
  String.raw`\$\(\w{1,60}\)|\$[a-zA-Z_]\w{0,60}\$?|\$\d(?![.,]?\d)`,
  String.raw`(?<![\p{L}\p{N})\]>%'’-])--?[a-zA-Z](?:[\w-]{0,80}\w)?(?![\p{L}\p{N}])`,
  String.raw`\d{1,3}(?<group>[ \u00a0\u202f,.])\d{3}(?:\k<group>\d{3}){0,8}(?:(?!\k<group>)[.,]\d{1,30})?(?![.,]?\d)`,
  String.raw`0x[\da-fA-F]{1,64}|\d{1,30}(?:\.\d{1,30}){2,12}`,
  String.raw`\d{1,200}(?:[.,]\d{1,200})?`,
  `(?<unspaced>${UNSPACED_RUN})`,
  `${INITIALS}|${WORD}`,
  String.raw`\.\.\.|&&|[^]`,
];

/** Gives a function that finds the tokens of a segment, in order. */
export function format1Tokeniser(): (segment: Segment) => LinkEnd[] {
  const token = new RegExp(String.raw`(?![\s\u200b])(?:${PATTERNS.join('|')})`, 'gu');
  const segmenter = new Intl.Segmenter('und', { granularity: 'word' });
  const scan = (text: string, offset: number): LinkEnd[] =>
    [...text.matchAll(token)].flatMap(({ 0: found, index, groups }) => {
      const words = groups?.unspaced ? [...segmenter.segment(found)] : [{ segment: found, index: 0 }];
      const start = offset + index;
      return words.map((word): LinkEnd => [start + word.index, start + word.index + word.segment.length]);
    });
  return ({ text, tags }) => {
    const runs: LinkEnd[][] = [];
    let scanned = 0;
    tags.forEach(({ kind, at }, tag) => {
      if (kind !== 'empty') return;
      runs.push(scan(text.slice(scanned, at), scanned));
      scanned = at;
      if (!/[\p{L}\p{M}\p{N}]/u.test(text.slice(Math.max(at - 1, 0), at + 1))) runs.push([[at, at, tag]]);
    });
    return [...runs.flat(), ...scan(text.slice(scanned), scanned)];
  };
}
