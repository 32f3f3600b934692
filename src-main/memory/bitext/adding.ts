import type { ImportReport } from '../../../src-shared/import.ts';
import type { Pair } from '../../../src-shared/memory.ts';
import type { Runner } from '../../engine/base/runner.ts';
import { pairFault } from '../../store/example-rows.ts';
import type { Memory } from '../../store/memory.ts';
import { Remarks } from '../remarks.ts';

const REPORT_INTERVAL = 1000;

export interface Addition {
  /** Names it in the list of imports, from which it can be undone. */
  name: string;
  collection: string;
  author?: string;
  /** Switches the collection off, at the moment that the pairs arrive in it. */
  isForReview?: boolean;
}

/** Imports pairs that were aligned by machine, and marks them so: their matches lose a point. */
export function addAligned(memory: Memory, pairs: readonly Pair[], addition: Addition, runner: Runner): ImportReport {
  const { name, collection, author, isForReview } = addition;
  const pending = memory.beginImport({ name, collection, mergeWith: 'memory', switchesOff: isForReview });
  const skipped = new Remarks();
  const createdAt = Date.now();
  try {
    for (const [done, pair] of pairs.entries()) {
      if (done % REPORT_INTERVAL === 0) runner.report({ stage: 'Adding examples', done, total: pairs.length });
      const fault = pairFault(pair);
      const properties: [string, string][] = [['x-origin', 'alignment'], ...(pair.metadata?.properties ?? [])];
      if (fault) skipped.add(fault, `pair ${done + 1}`);
      else pending.add({ ...pair, metadata: { ...pair.metadata, createdAt, createdBy: author, properties } });
    }
    const rest = { languages: memory.languages, collection: collection.trim(), skipped: skipped.all(), warnings: [] };
    return { ...rest, ...pending.commit(rest) };
  } catch (error) {
    pending.abandon();
    throw error;
  }
}
