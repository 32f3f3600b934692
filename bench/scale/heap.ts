/** A line of `--trace-gc`: the thread, its age in milliseconds, and the megabytes that its heap had taken up. */
const COLLECTION = /\[\d+:(0x[\da-f]+)[^\]]*\] +(\d+) ms: \D+[\d.]+ \(([\d.]+)\)/g;

/** The most megabytes that the heaps of all threads took up at once. A thread counts until its last collection. */
export function peakHeap(trace: string): number {
  const ages = new Map<string, { age: number; thread: { size: number; last: number } }>();
  const collections = Array.from(trace.matchAll(COLLECTION), ([, address, age, size], at) => {
    const known = ages.get(address);
    // A new thread may be given the address of one that has ended.
    const thread = known && known.age <= Number(age) ? known.thread : { size: 0, last: 0 };
    thread.last = at;
    ages.set(address, { age: Number(age), thread });
    return { thread, size: (Number(size) * 2 ** 20) / 1e6 };
  });
  if (collections.length === 0) throw new Error('No garbage collection was traced.');
  let [total, peak] = [0, 0];
  collections.forEach(({ thread, size }, at) => {
    total += size - thread.size;
    thread.size = size;
    peak = Math.max(peak, total);
    if (thread.last === at) total -= size;
  });
  return peak;
}
