import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mosesTableLines } from '../../../src-main/engine/lookup/tables/moses-table.ts';
import type { Engine } from '../../../src-main/engine/translator/engine.ts';
import {
  type AlignedPair,
  aligned,
  alignedEngine,
  alignedPairs,
  consistentRuns,
  exampleOf,
} from '../../support/aligned.ts';

const linesOf = ({ models }: Engine) => [...mosesTableLines(models, () => {})];

/** `source ||| target ||| counts` for every pair of up to 7 words. */
function slowCounts(pairs: AlignedPair[]) {
  const found = pairs.flatMap((pair) =>
    consistentRuns(pair)
      .filter(([from, to, first, last]) => to - from <= 7 && last - first <= 7)
      .map(([from, to, first, last]) => [
        pair[0].split(' ').slice(from, to).join(' '),
        pair[1].split(' ').slice(first, last).join(' '),
      ]),
  );
  const lines = found.map(([source, target]) => {
    const withSource = found.filter(([other]) => other === source);
    const counts = [found, withSource].map((list) => list.filter(([, other]) => other === target).length);
    return `${source} ||| ${target} ||| ${counts[0]} ${withSource.length} ${counts[1]}`;
  });
  return [...new Set(lines)].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

test('the table has the consistent pairs of the live examples, with their counts, in byte order', async () => {
  const pairs = fc.array(alignedPairs(['a', 'ab', 'é', 'ﬁ', '😀'], ['x', 'xy', 'ü', '}'], 11), { minLength: 4 });
  await fc.assert(
    fc.asyncProperty(pairs, async ([added, removed, ...kept]) => {
      const engine = await alignedEngine([removed, ...kept]);
      engine.remove(1);
      engine.add(exampleOf(99, added));
      const fields = linesOf(engine).map((line) => line.split(' ||| '));
      expect(fields.map(([source, target, , , counts]) => [source, target, counts].join(' ||| '))).toEqual(
        slowCounts([added, ...kept]),
      );
    }),
    { numRuns: 15 },
  );
});

test('a line has the four scores in the order that Moses reads, and the commonest links', async () => {
  const engine = await alignedEngine(
    [
      'red car | auto rouge | 0-0 1-1',
      'red car | auto rouge | 0-1 1-0',
      'red car | auto rouge | 0-1 1-0',
      'red car | char rouge | 0-1 1-0',
      'automobile | auto | 0-0',
      'red | de rouge | 0-1',
    ].map(aligned),
  );
  const lines = linesOf(engine);
  // Inverse: 4/5 for red given rouge, 2/4 for car given auto. Forward: 2/4 for auto, 4/5 for rouge.
  expect(lines).toContain('red car ||| auto rouge ||| 1 0.4 0.75 0.4 ||| 0-1 1-0 ||| 3 4 3 ||| |||');
  expect(lines).toContain('automobile ||| auto ||| 0.25 0.25 1 1 ||| 0-0 ||| 4 1 1 ||| |||');
  expect(lines).toContain('red ||| de rouge ||| 1 0.8 0.166667 0.8 ||| 0-1 ||| 1 6 1 ||| |||');
});

test('the characters that Moses reserves are escaped', async () => {
  const engine = await alignedEngine([['[ | ] & < >', "l'eau", [0, 1, 2, 3, 4, 5].map((at) => [at, 0])]]);
  expect(linesOf(engine)[0]).toContain('&#91; &#124; &#93; &amp; &lt; &gt; ||| l&apos; eau ||| ');
});
