import { UNSPACED } from '../../../../src-shared/scripts.ts';
import { tokenise } from '../tokens.ts';

const ANY_UNSPACED = new RegExp(UNSPACED, 'u');
const IDEOGRAPHS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/gu;
const WIDE_MARKS = /[\u3001-\u303f\uff01-\uff0f\uff1a-\uff20\uff5b-\uff65]/g;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const PLAIN_WORD = /(?:^| )\p{L}+[.,!?]?(?: |$)/u;
/** What languages write in their own ways: separators, amounts, percentages, dates and times. */
const LOCAL_FIGURE = /\d[.,:'’]\d|\d\s\d{3}\b|\d[/-]\d\d?[/-]\d|\d\s?[%‰\p{Sc}]|[%\p{Sc}]\s?-?\d/u;
const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

/** Whether a text is more than plain whole numbers, addresses, placeholders and punctuation. */
export function needsTranslation(text: string): boolean {
  if (PLAIN_WORD.test(text) && !text.includes('<')) return true;
  const tokens = tokenise({ text, tags: [] });
  const figures = tokens.map(
    ({ kind, space, text }) => space + (kind === 'number' || kind === 'punctuation' ? text : '_'),
  );
  if (LOCAL_FIGURE.test(figures.join(''))) return true;
  return tokens.some(({ kind }) => kind === 'word' || kind === 'code' || kind === 'option');
}

/**
 * Words as translators bill them: runs between spaces that hold a letter or a digit. A Chinese or Japanese character
 * is a word by itself, and Thai, Lao, Khmer and Burmese are cut by dictionary.
 */
export function countWords(text: string): number {
  if (!ANY_UNSPACED.test(text)) return text.split(/[^\S\u202f]+/).filter((run) => WORD_CHARACTER.test(run)).length;
  let words = 0;
  for (const run of text.replace(WIDE_MARKS, ' ').replace(IDEOGRAPHS, ' x ').split(/\s+/)) {
    if (!ANY_UNSPACED.test(run)) words += Number(WORD_CHARACTER.test(run));
    else for (const { isWordLike } of segmenter.segment(run)) words += Number(isWordLike);
  }
  return words;
}

/** Code points, without white space. */
export function countCharacters(text: string): number {
  return [...text.replace(/\s+/g, '')].length;
}
