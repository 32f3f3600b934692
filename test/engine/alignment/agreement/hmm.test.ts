import { expect, it } from 'vitest';
import { Grid } from '../../../../src-main/engine/alignment/agreement/grid.ts';
import { Hmm } from '../../../../src-main/engine/alignment/agreement/hmm.ts';
import { KIND, KINDS, NO_DISTANCE, SPREAD, TO_NULL } from '../../../../src-main/engine/alignment/agreement/jumps.ts';
import { seededRandom } from '../../../../src-main/engine/base/random.ts';

function* paths(given, length) {
  if (length === 0) yield [];
  else for (const rest of paths(given, length - 1)) for (let i = -1; i < given; i++) yield [...rest, i];
}

function weigh(path, grid, classes, { leaving, arriving, generating }) {
  let from = -1;
  let row = 0;
  let weight = 1;
  const jump = (to) => leaving[row * KINDS + KIND[to - from + NO_DISTANCE]] * SPREAD[to - from + NO_DISTANCE];
  for (const [j, i] of path.entries()) {
    if (i < 0) {
      weight *= leaving[row * KINDS + TO_NULL] * grid.nullEmission[j];
      row |= 1;
      continue;
    }
    const kind = KIND[i - from + NO_DISTANCE];
    weight *= jump(i) * grid.emission[j * grid.given + i];
    weight *= arriving[classes[i] * KINDS + kind] * generating[grid.classes[j] * KINDS + kind];
    from = i;
    row = 2 * classes[i];
  }
  return weight * jump(grid.given);
}

it.each([
  [1, 1],
  [4, 3],
  [2, 5],
  [5, 4],
])('sums over all paths from %d to %d words', (given, generated) => {
  const random = seededRandom(given + 10 * generated);
  const table = (length) => Float32Array.from({ length }, () => 0.05 + random());
  const jumps = { leaving: table(6 * KINDS), arriving: table(3 * KINDS), generating: table(3 * KINDS) };
  const grid = Object.assign(new Grid(), { given, generated });
  grid.emission.set(table(given * generated));
  grid.nullEmission.set(table(generated));
  grid.classes.set([2, 0, 1, 1, 2]);
  const classes = Int32Array.of(1, 2, 0, 2, 1);

  const sums = new Float64Array(given * generated);
  let total = 0;
  for (const path of paths(given, generated)) {
    const weight = weigh(path, grid, classes, jumps);
    total += weight;
    for (const [j, i] of path.entries()) if (i >= 0) sums[j * given + i] += weight;
  }
  new Hmm(0).posteriors(grid, classes, jumps);
  for (const [cell, sum] of sums.entries()) expect(grid.posterior[cell]).toBeCloseTo(sum / total, 10);
});
