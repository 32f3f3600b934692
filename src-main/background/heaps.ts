import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { ResourceLimits } from 'node:worker_threads';

/** Under 2 GB, V8 lets a heap grow to twice its live size between collections, and not to four times. */
export const SMALL_HEAP: ResourceLimits = { maxOldGenerationSizeMb: 2000 };

/** In a process with fewer bytes than this, a collection is not worth its time. */
const LARGE_PROCESS = 1e9;
/** The least time between two collections on a thread, in milliseconds. */
const INTERVAL = 3000;

let collectedAt = Number.NEGATIVE_INFINITY;

/**
 * Frees the arrays that this thread has finished with. V8 goes by the size of the heap to decide on a collection, and
 * so would keep gigabytes of them, which lie outside it.
 */
export function releaseArrays(): void {
  if (performance.now() < collectedAt + INTERVAL || process.memoryUsage.rss() < LARGE_PROCESS) return;
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  collectedAt = performance.now();
}
