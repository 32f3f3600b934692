import type { Link } from '../../../src-shared/suggestion.ts';
import { Aligner, trainAligner } from '../alignment/aligner.ts';
import { linksAt } from '../alignment/bitext.ts';
import type { Runner } from '../base/runner.ts';
import { packSentences } from '../corpus/sentences.ts';
import { type Both, both, SOURCE, TARGET, type Wordbook, type Words } from './wordbook.ts';

export interface WordLinks {
  /** The links of one of the pairs that were trained on. */
  of(pair: number): Link[];
  /** The links of any other pair. */
  align(pair: Both<Words>): Link[];
}

/** Trains the default word aligner, which is the only model that the audit, pairing and mining need. */
export async function linkWords(book: Wordbook, pairs: readonly Both<Words>[], runner: Runner): Promise<WordLinks> {
  const [source, target] = both((side) => packSentences(pairs.map((pair) => pair[side])));
  const bitext = { source, target, sourceWords: book.words[SOURCE].words, targetWords: book.words[TARGET].words };
  const { model, alignments } = await trainAligner(
    bitext,
    {},
    { ...runner, report: ({ stage, done, total }) => runner.report({ stage, done, total }) },
  );
  let aligner: Aligner | undefined;
  return {
    of: (pair) => linksAt(alignments, pair),
    align(pair) {
      aligner ??= new Aligner(model);
      return aligner.align(...both((side) => Array.from(pair[side], (word) => book.words[side].words[word])));
    },
  };
}
