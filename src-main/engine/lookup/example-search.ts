import { fold } from '../../../src-shared/fold.ts';
import { type FoundExample, LANGUAGE_SIDES } from '../../../src-shared/models.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { positions } from '../base/arrays.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import type { Side } from '../corpus/side.ts';
import { foldedWords } from '../corpus/vocabulary.ts';
import { tokenise } from '../text/tokens.ts';
import { markedExample } from './evidence.ts';

const MOST_FOUND = 50;
/** Each word of a query is one bit of a mask. Further words are not looked for. */
const MOST_WORDS = 30;

export interface ExampleQuery {
  /** Words of either language, the last of which may be unfinished; or an id, as "12" or "#12". */
  words: string;
  /** Only examples whose links the user has corrected. */
  corrected: boolean;
}

/** The example with the id asked for, and then the first live examples that have all the words. */
export function findExamples(base: ExampleBase, { words, corrected }: ExampleQuery): FoundExample[] {
  const terms = tokenise(plainSegment(words))
    .filter(({ kind }) => kind !== 'punctuation')
    .map(({ text }) => fold(text))
    .slice(0, MOST_WORDS);
  const searches = LANGUAGE_SIDES.map((side) => new FormSearch(base[side], terms));
  const [source, target] = searches;
  const [, hash, id] = /^\s*(#?)(\d+)\s*$/.exec(words) ?? [];
  const named = id === undefined ? undefined : base.indexOf(Number(id));
  const wanted = (index: number): boolean => !corrected || base.corrections.has(index);

  const found = named !== undefined && wanted(named) ? [named] : [];
  for (let index = 0; !hash && index < base.count && found.length < MOST_FOUND; index++) {
    if (index === named || !base.isLive(index) || !wanted(index)) continue;
    if ((source.termsIn(index) | target.termsIn(index)) === 2 ** terms.length - 1) found.push(index);
  }
  return found.map((index) => ({
    ...markedExample(base, index, { source: source.offsetsIn(index), target: target.offsetsIn(index) }),
    corrected: base.corrections.has(index),
  }));
}

/** Looks at tokens as they were written, so that numbers and codes are found by their values. */
class FormSearch {
  /** By form id, a bit for each term that the form answers to. */
  private readonly masks: Int32Array;

  constructor(
    private readonly side: Side,
    terms: string[],
  ) {
    const last = terms.length - 1;
    this.masks = Int32Array.from(foldedWords(side.formTexts), (form) =>
      terms.reduce((mask, term, at) => mask | (Number(at === last ? form.startsWith(term) : form === term) << at), 0),
    );
  }

  termsIn(example: number): number {
    const { forms, starts } = this.side;
    let mask = 0;
    for (let at = starts[example]; at < starts[example + 1]; at++) mask |= this.masks[forms.at(at)];
    return mask;
  }

  offsetsIn(example: number): number[] {
    const { forms, starts } = this.side;
    return positions(0, this.side.lengthOf(example)).filter((offset) => this.masks[forms.at(starts[example] + offset)]);
  }
}
