import { positions } from '../base/arrays.ts';
import type { ExampleBase } from './example-base.ts';

/** A word needs about this many examples to be aligned well. */
const EXAMPLES_A_WORD = 2;

/**
 * The indexes of the `count` examples of `offered` that are worth most to a memory whose sources have these words. They
 * are ranked by how much likelier their words are there than in `offered` (Moore and Lewis 2010, with unigrams). Up to
 * half are the best that bring a word which is still lacking, since such a ranking alone favours what is known already.
 */
export function mostRelevant(offered: ExampleBase, count: number, ownWords: ReadonlyMap<string, number>): Set<number> {
  const { source } = offered;
  const { words } = source.vocabulary;
  const seen = Int32Array.from(words, (word) => ownWords.get(word) ?? 0);
  const ownTotal = [...ownWords.values()].reduce((sum, each) => sum + each, 1);
  const total = source.starts[offered.count];
  // The memory's counts are smoothed with as many words again from `offered`.
  const odds = Float32Array.from(words, (_, word) =>
    Math.log(0.5 + (0.5 * seen[word] * total) / ownTotal / Math.max(source.suffixes.find([word]).count, 1)),
  );
  const scores = Float32Array.from({ length: offered.count }, (_, index) => {
    const sentence = source.sentence(index);
    // The root keeps the shortest, which teach little, from taking both ends of the ranking.
    return sentence.reduce((sum, word) => sum + odds[word], 0) / Math.sqrt(sentence.length + 1);
  });
  const ranked = positions(offered.lentCount, offered.count)
    .filter((index) => offered.isLive(index))
    .sort((a, b) => scores[b] - scores[a] || b - a);
  const chosen = new Set<number>();
  for (const index of ranked) {
    if (2 * chosen.size >= count) break;
    const sentence = source.sentence(index);
    if (sentence.every((word) => seen[word] >= EXAMPLES_A_WORD)) continue;
    chosen.add(index);
    for (const word of sentence) seen[word]++;
  }
  for (const index of ranked) if (chosen.size < count) chosen.add(index);
  return chosen;
}
