import { fold } from '../../../../src-shared/fold.ts';
import { UNSPACED } from '../../../../src-shared/scripts.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { positions } from '../../base/arrays.ts';
import type { Side } from '../../corpus/side.ts';
import { foldedWords } from '../../corpus/vocabulary.ts';
import { tokenise } from '../../text/tokens.ts';
import { BY_ENDING } from '../../text/word-forms.ts';

/** Each word of a query is one bit of a mask. Further words are not looked for. */
const MOST_WORDS = 30;
const IS_UNSPACED = new RegExp(`^${UNSPACED}`, 'u');
const IS_WORD = /[\p{L}\p{N}]/u;

interface QueryWord {
  text: string;
  answers(form: string): boolean;
}

function parse(query: string): QueryWord[] {
  const isQuoted = /^\s*["“«„].*["”»“]\s*$/s.test(query);
  const tokens = tokenise(plainSegment(query));
  return tokens
    .flatMap(({ kind, text: written }, at): QueryWord[] => {
      const text = fold(written);
      if (!IS_WORD.test(written)) return [];
      if (tokens[at + 1]?.text === '*' && !tokens[at + 1].space) return [{ text, answers: (f) => f.startsWith(text) }];
      if (isQuoted || kind !== 'word') return [{ text, answers: (form) => form === text }];
      if (IS_UNSPACED.test(text)) return [{ text, answers: (form) => form.includes(text) }];
      return [{ text, answers: (form) => form[0] === text[0] && BY_ENDING.isForm(form, text) }];
    })
    .slice(0, MOST_WORDS);
}

/**
 * Finds a phrase by one pass over a side's tokens (shift-and, Baeza-Yates and Gonnet 1992), whatever its case, accents
 * and punctuation. A suffix array would not do: it knows neither a word's other forms nor a number's value.
 */
export class PhraseLookup {
  readonly length: number;
  /** By form id, a bit for each word of the query that the form answers to, or is. Punctuation has -1. */
  private readonly loose: Int32Array;
  private readonly exact: Int32Array;

  constructor(
    private readonly side: Side,
    query: string,
  ) {
    const words = parse(query);
    const forms = foldedWords(side.formTexts);
    this.length = words.length;
    this.loose = new Int32Array(forms.length);
    this.exact = new Int32Array(forms.length);
    forms.forEach((form, id) => {
      if (form.length <= 3 && !IS_WORD.test(side.formTexts.words[id])) this.loose[id] = this.exact[id] = -1;
      else
        for (let at = 0; at < words.length; at++) {
          if (words[at].answers(form)) this.loose[id] |= 1 << at;
          if (words[at].text === form) this.exact[id] |= 1 << at;
        }
    });
  }

  /** The offset of the last token of the phrase's first occurrence in an example, or -1. */
  endIn(example: number, exactly: boolean): number {
    const { forms, starts } = this.side;
    const masks = exactly ? this.exact : this.loose;
    const whole = 1 << (this.length - 1);
    for (let at = starts[example], end = starts[example + 1] - 1, state = 0; at < end; at++) {
      const mask = masks[forms.at(at)];
      if (mask < 0) continue;
      state = ((state << 1) | 1) & mask;
      if (state & whole) return at - starts[example];
    }
    return -1;
  }

  hasAllWords(example: number): boolean {
    const { forms, starts } = this.side;
    let seen = 0;
    for (let at = starts[example]; at < starts[example + 1] - 1; at++) seen |= Math.max(this.loose[forms.at(at)], 0);
    return seen === 2 ** this.length - 1;
  }

  /** The offsets of the phrase or, if the example does not have it, of its words. */
  offsetsIn(example: number): number[] {
    const maskAt = (offset: number): number => this.loose[this.side.forms.at(this.side.starts[example] + offset)];
    let end = this.endIn(example, true);
    if (end < 0) end = this.endIn(example, false);
    if (end < 0) return positions(0, this.side.lengthOf(example)).filter((offset) => maskAt(offset) > 0);
    let start = end + 1;
    for (let words = 0; words < this.length; ) if (maskAt(--start) >= 0) words++;
    return positions(start, end + 1);
  }
}
