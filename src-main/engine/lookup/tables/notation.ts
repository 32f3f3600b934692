/** A probability to six significant digits. */
export function probabilityText(probability: number): string {
  return String(Number(probability.toPrecision(6)));
}

/** Each text's place in the order of UTF-8 bytes, which is that of `LC_ALL=C sort`. */
export function byteRanks(texts: readonly string[]): Int32Array {
  const encoder = new TextEncoder();
  // One character for each byte, since strings compare by UTF-16 units, which put emoji before ligatures.
  const keys = texts.map((text) => String.fromCharCode(...encoder.encode(text)));
  const order = [...keys.keys()].sort((a, b) => Number(keys[a] > keys[b]) - Number(keys[a] < keys[b]));
  const ranks = new Int32Array(texts.length);
  for (const [rank, index] of order.entries()) ranks[index] = rank;
  return ranks;
}
