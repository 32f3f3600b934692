import type { Grid } from './grid.ts';
import { twinsIn } from './twins.ts';

/**
 * In a pair of new words, the factors for a link between a mark and a word, and for a word's link to any but its only twin.
 */
const MARK_TO_WORD = 0.01;
const AWAY_FROM_TWIN = 0.1;
/** Among new words, one mark translates another at least this likely, whatever it does in the rest of the text. */
const MARK_TO_MARK = 0.1;
/** Words that make up this share of a text are too often twins by chance. */
const COMMON = 1 / 40;
/** A link is outbid if another of its word's links has a sum of two posteriors that is this much higher. */
const MARGIN = 0.2;

/**
 * Lowers the probabilities of links that the counts of rare words cannot rule out. In a few pairs, the full stop occurs
 * with the commonest words as often as their translations do, and a word seen once fits any neighbour.
 */
export function discourageMisfits(reverse: Grid, forward: Grid, youth: number): void {
  const { generated: rows, given: columns } = reverse;
  const [markToWord, awayFromTwin] = [MARK_TO_WORD ** youth, AWAY_FROM_TWIN ** youth];
  const [rowTaken, columnTaken] = [withSoleTwin(reverse, forward), withSoleTwin(forward, reverse)];
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) {
      let factor = reverse.marks[i] === forward.marks[j] ? 1 : markToWord;
      if ((rowTaken[i] || columnTaken[j]) && reverse.company[i] !== forward.company[j]) factor *= awayFromTwin;
      const least = reverse.marks[i] && forward.marks[j] ? MARK_TO_MARK * youth ** 4 : 0;
      reverse.emission[i * columns + j] = factor * Math.max(least, reverse.emission[i * columns + j]);
      forward.emission[j * rows + i] = factor * Math.max(least, forward.emission[j * rows + i]);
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
 * Halves each link whose two words both have a clearly better one. Among rare words such a link is one direction's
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
