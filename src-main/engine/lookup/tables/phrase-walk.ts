import type { ExampleBase } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import type { Side } from '../../corpus/side.ts';

/** In words, on either side. */
export const LONGEST_PHRASE = 7;

/** A run of words, and all its positions in the live examples. */
export interface Phrase {
  length: number;
  positions: number[];
}

/**
 * Every phrase of one side of the live examples, in the order that `ranks` gives to word ids. The rank of `END` places a
 * phrase among the longer ones that begin with it. Only the occurrences of one first word are held at a time.
 */
export function* phrasesOf(base: ExampleBase, side: Side, ranks: Int32Array): Generator<Phrase> {
  const byRank = (a: number, b: number): number => ranks[a] - ranks[b];

  function* beginningWith(phrase: Phrase): Generator<Phrase> {
    const longer = new Map<number, number[]>([[END, []]]);
    for (const position of phrase.length < LONGEST_PHRASE ? phrase.positions : []) {
      const word = side.words[position + phrase.length];
      const positions = longer.get(word);
      if (positions) positions.push(position);
      else longer.set(word, [position]);
    }
    for (const [word, positions] of [...longer].sort(([a], [b]) => byRank(a, b))) {
      if (word === END) yield phrase;
      else yield* beginningWith({ length: phrase.length + 1, positions });
    }
  }

  for (const word of [...ranks.keys()].sort(byRank)) {
    const all = side.suffixes.sample(side.suffixes.find([word]), Infinity);
    const positions = all.filter((position) => base.isLive(side.sentenceAt(position)));
    if (positions.length > 0) yield* beginningWith({ length: 1, positions });
  }
}
