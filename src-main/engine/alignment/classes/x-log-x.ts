const TABLED = 1 << 16;
const TABLE = Float64Array.from({ length: TABLED }, (_, x) => (x === 0 ? 0 : x * Math.log(x)));

/** x log x of a count, of which mutual information is a sum. */
export function xLogX(count: number): number {
  return count < TABLED ? TABLE[count] : count * Math.log(count);
}
