import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMatches, Run } from '../../../../src-main/engine/methods/hiero/matching.ts';
import { type Edges, gapOf, isGap, LONGEST_SPAN } from '../../../../src-main/engine/methods/hiero/rule.ts';
import { LONGEST_EDGE_GAP, RuleExtractor } from '../../../../src-main/engine/methods/hiero/rule-extraction.ts';
import { type AlignedPair, alignedEngine, alignedPairs, consistentRuns, exampleOf } from '../../../support/aligned.ts';

/** Every way to cut one or two phrase pairs out of a third, as a source side such as `a _ b` and a target side. */
function slowRules(pair: AlignedPair) {
  const [source, target] = [pair[0].split(' '), pair[1].split(' ')];
  const isLinked = (word: number) => pair[2].some(([, j]) => j === word);
  const phrases = consistentRuns(pair).filter(
    ([from, to, first, last]) => to - from <= LONGEST_SPAN && isLinked(first) && isLinked(last - 1),
  );
  const side = (words: string[], [from, to]: number[], gaps: number[][], name: (gap: number) => string) =>
    words.flatMap((text, at) => {
      const gap = gaps.findIndex(([start, end]) => start <= at && at < end);
      if (at < from || at >= to || (gap >= 0 && at > gaps[gap][0])) return [];
      return gap < 0 ? { text, at } : { text: name(gap), at: -1 };
    });
  const rules = new Map<string, string[]>();
  // Of the rules with the same source words in the same place, the one with the shortest edge gaps counts.
  for (const whole of phrases.sort((a, b) => a[1] - b[1] || b[0] - a[0])) {
    const isAtEdge = ([from, to]: number[]) => from === whole[0] || to === whole[1];
    const inner = phrases.filter(
      (gap) => whole[0] <= gap[0] && gap[1] <= whole[1] && (!isAtEdge(gap) || gap[1] - gap[0] <= LONGEST_EDGE_GAP),
    );
    for (const gaps of inner.flatMap((a) => [[a], ...inner.filter((b) => a[1] < b[0]).map((b) => [a, b])])) {
      const left = side(source, whole, gaps, () => '_');
      const targetGaps = gaps.map((gap) => gap.slice(2));
      const right = side(target, whole.slice(2), targetGaps, (gap) => `X${gap}`);
      const key = left.map(({ at }) => at).join();
      if (rules.has(key) || !left.some(({ at }) => pair[2].some(([i]) => i === at))) continue;
      rules.set(
        key,
        [left, right].map((symbols) => symbols.map(({ text }) => text).join(' ')),
      );
    }
  }
  return [...rules.values()];
}

test('the rules of a source side are those that the definition gives in the live examples', async () => {
  const pairs = fc.array(alignedPairs(['a', 'b', 'c', 'd'], ['x', 'y', 'z'], 12), { minLength: 4, maxLength: 4 });
  const sides = ['a _', '_ a', '_ b _', '_ a b', 'a _ b', 'a _ a', 'a b _ c', '_ a _ c', 'b _ d _', 'a _ b _ c'];
  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(pairs, async ([added, removed, ...kept]) => {
      const engine = await alignedEngine([removed, ...kept]);
      engine.remove(1);
      engine.add(exampleOf(99, added));
      const { base, links } = engine.models;
      const expected = [added, ...kept].flatMap(slowRules);
      for (const side of sides) {
        const edges: Edges = { before: side.startsWith('_'), after: side.endsWith('_') };
        const runs = (side.match(/[a-z]( [a-z])*/g) ?? []).map((text) => {
          const words = Int32Array.from(text.split(' '), (word) => base.source.vocabulary.find(word));
          return new Run(words, base.source.suffixes.find(words));
        });
        const lengths = runs.map(({ words }) => words.length);
        const found = new RuleExtractor(base, links)
          .extract(findMatches(base, runs), lengths, edges)
          .flatMap(({ symbols, occurrences }) =>
            occurrences.map(() =>
              symbols.map((each) => (isGap(each) ? `X${gapOf(each)}` : base.target.vocabulary.words[each])).join(' '),
            ),
          );
        expect(found.sort()).toEqual(expected.flatMap(([left, right]) => (left === side ? [right] : [])).sort());
        if (found.length > 0) seen.add(side);
      }
    }),
    { numRuns: 30 },
  );
  expect(seen.size).toBe(sides.length);
});
