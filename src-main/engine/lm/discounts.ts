/** A count of counts below this is mostly noise. */
const ENOUGH_NGRAMS = 5;
/** A discount below this share of its count is a sign of duplicated text, and would starve unseen words. */
const LEAST_SHARE = 0.1;

/**
 * What modified Kneser-Ney takes from an adjusted count of 0, 1, 2, and 3 or more, by the closed form of Chen and
 * Goodman (1998). That form assumes the long tail of natural text. Where the counts of counts lack it (little text,
 * repeated text, a small closed vocabulary), a discount is half of its count, or the one before it if that is more.
 */
export function discountsFor(countsOfCounts: ArrayLike<number>): Float64Array {
  const n = countsOfCounts;
  const y = n[1] / (n[1] + 2 * n[2]);
  const discounts = new Float64Array(4);
  for (let count = 1; count <= 3; count++) {
    const estimate = count - ((count + 1) * y * n[count + 1]) / n[count];
    const isSound = Math.min(n[1], n[count], n[count + 1]) >= ENOUGH_NGRAMS && estimate >= LEAST_SHARE * count;
    discounts[count] = isSound ? estimate : Math.max(count / 2, discounts[count - 1]);
  }
  return discounts;
}
