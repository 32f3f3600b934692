import type { Grid } from './grid.ts';
import { twinsIn } from './twins.ts';

/** How much less likely a mark is to translate a word, and a word to leave its sole twin, in an empty text. */
const MARK_TO_WORD = 0.01;
const AWAY_FROM_TWIN = 0.1;
/** Words that make up this share of a text are too often twins by chance. */
const COMMON = 1 / 40;
/** By how much of the sum of its two posteriors a link must lose to be outbid. */
const MARGIN = 0.2;

/**
 * Lowers the emissions that a few pairs' counts cannot rule out. There, the full stop goes with the commonest words as
 * faithfully as their translations do, and a word seen once can claim any neighbour.
 */
export function discourageMisfits(reverse: Grid, forward: Grid, youth: number): void {
  const { generated: rows, given: columns } = reverse;
  const [markToWord, awayFromTwin] = [MARK_TO_WORD ** youth, AWAY_FROM_TWIN ** youth];
  const [rowTaken, columnTaken] = [withSoleTwin(reverse, forward), withSoleTwin(forward, reverse)];
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) {
      let factor = reverse.marks[i] === forward.marks[j] ? 1 : markToWord;
      if ((rowTaken[i] || columnTaken[j]) && reverse.company[i] !== forward.company[j]) factor *= awayFromTwin;
      reverse.emission[i * columns + j] *= factor;
      forward.emission[j * rows + i] *= factor;
    }
  }
}

/** For each word that `grid` generates, whether it recurs, is not common, and has one twin, in the other language. */
function withSoleTwin(grid: Grid, other: Grid): boolean[] {
  return Array.from(
    grid.company.subarray(0, grid.generated),
    (company, at) =>
      grid.occurrences[at] > 1 &&
      grid.nullEmission[at] < COMMON &&
      twinsIn(other, company) === 1 &&
      twinsIn(grid, company) === 1,
  );
}

/**
 * Halves each link whose two words both have a clearly better one. In a small text such a link is one direction's
 * guess, and it ties together two fragments that the other direction keeps apart.
 */
export function weakenOutbid(reverse: Grid, forward: Grid): void {
  const { generated: rows, given: columns } = reverse;
  const sumAt = (i: number, j: number): number => reverse.posterior[i * columns + j] + forward.posterior[j * rows + i];
  const bestInRow = new Float64Array(rows);
  const bestInColumn = new Float64Array(columns);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) {
      bestInRow[i] = Math.max(bestInRow[i], sumAt(i, j));
      bestInColumn[j] = Math.max(bestInColumn[j], sumAt(i, j));
    }
  }
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) {
      if (sumAt(i, j) + MARGIN >= Math.min(bestInRow[i], bestInColumn[j])) continue;
      reverse.posterior[i * columns + j] /= 2;
      forward.posterior[j * rows + i] /= 2;
    }
  }
}
