/** In target words. */
const [SMALL, LARGE] = [50_000, 400_000];

/**
 * How much a memory of so many target words needs its categories: 1 for a small one, falling to 0 for one that has seen
 * the very words in most places, where what is true of their categories would only blur that.
 */
export function scarcityOf(words: number): number {
  return Math.min(Math.max((LARGE - words) / (LARGE - SMALL), 0), 1);
}
