import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Band } from '../../../src-main/engine/curation/pairing/band.ts';
import { ALL_SHAPES, bestPath } from '../../../src-main/engine/curation/pairing/path.ts';

const GAPS = [
  { source: 1, target: 0 },
  { source: 0, target: 1 },
];

/** Every way from the start of two documents to a point, with its score. */
function* allPaths(row, column, scorer) {
  if (row + column === 0) yield { score: 0, links: [], inGap: false };
  for (const shape of [...ALL_SHAPES, ...GAPS]) {
    if (shape.source > row || shape.target > column) continue;
    const inGap = !('share' in shape);
    for (const path of allPaths(row - shape.source, column - shape.target, scorer)) {
      const gain = inGap ? (path.inGap ? -0.7 : -5) : Math.log(shape.share) + scorer(row, column, shape);
      yield {
        score: path.score + gain,
        links: [...path.links, `${row} ${column} ${shape.source} ${shape.target}`],
        inGap,
      };
    }
  }
}

test('the best path and the confidence of its links are those that listing every path gives', () => {
  const size = fc.integer({ min: 1, max: 4 });
  const scores = fc.array(fc.integer({ min: -6, max: 9 }), { minLength: 37, maxLength: 37 });
  fc.assert(
    fc.property(size, size, scores, (rows, columns, table) => {
      const scorer = (row, column, { source, target }) =>
        table[(row * 17 + column * 5 + source * 3 + target * 11) % 37];
      const paths = [...allPaths(rows, columns, scorer)];
      const weight = (some) => some.reduce((sum, { score }) => sum + Math.exp(score / 2), 0);
      const found = bestPath(new Band([], [rows, columns]), ALL_SHAPES, scorer, () => {});

      let [row, column] = [0, 0];
      const names = found.map(({ source, target, confidence }) => {
        [row, column] = [row + source.length, column + target.length];
        const name = `${row} ${column} ${source.length} ${target.length}`;
        const share = weight(paths.filter(({ links }) => links.includes(name))) / weight(paths);
        if (source.length * target.length > 0) expect(confidence).toBeCloseTo(share, 5);
        return name;
      });
      const own = paths.find(({ links }) => `${links}` === `${names}`);
      expect(own.score).toBeCloseTo(Math.max(...paths.map(({ score }) => score)), 6);
    }),
    { numRuns: 40 },
  );
});
