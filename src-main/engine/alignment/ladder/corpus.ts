import type { Link } from '../../../../src-shared/suggestion.ts';
import { sharedArray } from '../../base/arrays.ts';
import type { Task } from '../../base/runner.ts';
import { type Sentences, sentenceAt, sentenceCount } from '../../corpus/sentences.ts';
import { MAX_CELLS, NULL, type Piece, piecesOf } from './pair.ts';
import { lengthsKey } from './position-table.ts';
import { type TTable, uniformTTable } from './t-table.ts';

/** A bitext seen from one direction: `e` generates `f`. */
export interface Corpus {
  e: Sentences;
  f: Sentences;
  /** The sizes of the two vocabularies. */
  eSize: number;
  fSize: number;
  /** By pair, all its links where they are known, as 0-based positions in `e` and in `f`. */
  corrections: ReadonlyMap<number, readonly Link[]>;
}

export function piecesAt(corpus: Corpus, pair: number): Piece[] {
  return piecesOf(sentenceAt(corpus.e, pair), sentenceAt(corpus.f, pair));
}

export interface Survey {
  /** Uniform, over the words that occur together. */
  t: TTable;
  /** How many pieces have each pair of lengths, by `lengthsKey`. */
  lengths: Int32Array;
}

/** Finds the shape of the tables that a corpus needs. */
export const surveyTask: Task<Corpus, Survey> = {
  name: 'ladder-survey',
  run(corpus) {
    const lengths = sharedArray(Int32Array, MAX_CELLS);
    // For each e, the pieces that hold it: a chain of postings, each with its piece's range in `f.words`.
    const latest = new Int32Array(corpus.eSize).fill(-1);
    const postings = new Int32Array(3 * 2 * corpus.e.words.length);
    let size = 0;
    const post = (e: number, start: number, end: number): void => {
      if (latest[e] >= 0 && postings[latest[e] + 1] === start) return;
      postings[size] = latest[e];
      postings[size + 1] = start;
      postings[size + 2] = end;
      latest[e] = size;
      size += 3;
    };
    for (let pair = 0; pair < sentenceCount(corpus.e); pair++) {
      for (const { e, f, fOffset } of piecesAt(corpus, pair)) {
        const start = corpus.f.starts[pair] + fOffset;
        lengths[lengthsKey(e.length, f.length)]++;
        post(NULL, start, start + f.length);
        for (const word of e) post(word, start, start + f.length);
      }
    }
    const t = uniformTTable(corpus.eSize, corpus.fSize, (e, visit) => {
      for (let at = latest[e]; at >= 0; at = postings[at])
        visit(corpus.f.words.subarray(postings[at + 1], postings[at + 2]));
    });
    return { t, lengths };
  },
};
