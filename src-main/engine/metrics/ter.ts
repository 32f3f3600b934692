import { errorRate } from './error-rate.ts';
import type { Metric } from './metric.ts';
import { BeamTable, type Errors } from './ter-table.ts';
import { spacedWords } from './words.ts';

// The search for shifts is greedy, so these limits are part of the score: tercom's two, and sacreBLEU's third.
const LONGEST_SHIFT = 10;
const FARTHEST_SHIFT = 50;
const MOST_TRIALS = 1000;

/** Translation edit rate (Snover et al. 2006) as sacreBLEU's default: uncased, over words split at white space. */
export const ter: Metric = errorRate('TER', (text) => spacedWords(text.toLowerCase()), editsWithShifts);

/** Moves `length` candidate words from `start` to the gap `to`. */
interface Shift {
  start: number;
  length: number;
  to: number;
}

function editsWithShifts(candidate: string[], reference: string[]): number {
  let words = candidate;
  for (let shifts = 0, trials = 0; ; shifts++) {
    const table = new BeamTable(words, reference);
    const options: Shift[] = [];
    for (const shift of usefulShifts(words, reference, table.errors())) {
      if (++trials >= MOST_TRIALS) return shifts + table.distance;
      options.push(shift);
    }

    // Of the shifts that save most, the longest wins, and then the earliest.
    options.sort((a, b) => b.length - a.length || a.start - b.start || a.to - b.to);
    let best = { words, distance: table.distance };
    for (const shift of options) {
      const moved = shifted(words, shift);
      const distance = table.distanceOf(moved);
      if (distance < best.distance) best = { words: moved, distance };
    }
    if (best.words === words) return shifts + table.distance;
    words = best.words;
  }
}

/** The shifts that bring a phrase with an error to where the reference has that phrase, also with an error. */
function* usefulShifts(words: string[], reference: string[], errors: Errors): Generator<Shift> {
  const { inCandidate, inReference, gaps } = errors;
  for (let start = 0; start < words.length; start++) {
    const lastHome = Math.min(reference.length - 1, start + FARTHEST_SHIFT);
    for (let home = Math.max(0, start - FARTHEST_SHIFT); home <= lastHome; home++) {
      const longest = Math.min(LONGEST_SHIFT, words.length - start);
      for (let length = 1; length <= longest && words[start + length - 1] === reference[home + length - 1]; length++) {
        const misplaced = inCandidate.slice(start, start + length).includes(true);
        const missed = inReference.slice(home, home + length).includes(true);
        const ontoItself = gaps[home + 1] > start && gaps[home + 1] <= start + length;
        if (!misplaced || !missed || ontoItself) continue;
        for (const to of new Set(gaps.slice(home, home + length + 1))) yield { start, length, to };
      }
    }
  }
}

function shifted(words: string[], { start, length, to }: Shift): string[] {
  // A gap within the phrase, or at its end, is counted among the other words alone, as tercom does.
  const gap = to > start + length ? to - length : to;
  return words.toSpliced(start, length).toSpliced(gap, 0, ...words.slice(start, start + length));
}
