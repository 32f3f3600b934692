import { sameSegment } from '../../src-shared/segment.ts';
import type { SegmentChange } from '../../src-shared/segment-change.ts';
import { Unreachable } from '../api/client.ts';
import type { Confirmation, SegmentRequests } from '../api/segment-requests.ts';

/** Keeps a request well under the server's limit on size. */
export const BATCH = 200;

/** What was done to a job, and has yet to reach the memory file. */
export type Unsent = { change: SegmentChange } | { confirmation: Confirmation };

/**
 * Sends them in order, and gives the reasons for which confirmations were refused. Any of them may have arrived
 * already, without its answer. Those to a document that has been removed are left out.
 */
export async function sendAgain(requests: SegmentRequests, unsent: Unsent[]): Promise<string[]> {
  const { changed: segments } = await requests.news();
  const documents = new Set(segments.map(({ document }) => document));
  const targets = new Map(segments.map(({ id, target }) => [id, target]));
  const arrived = new Map<number, number>();
  for (const [at, entry] of unsent.entries()) {
    if (!('change' in entry)) continue;
    const { id, target } = entry.change;
    const stored = targets.get(id);
    if (target && stored && sameSegment(target, stored)) arrived.set(id, at);
  }

  const refusals: string[] = [];
  const changes: SegmentChange[] = [];
  async function saveChanges(): Promise<void> {
    while (changes.length > 0) await requests.save(changes.splice(0, BATCH));
  }
  for (const [at, entry] of unsent.entries()) {
    const { id, seen } = 'change' in entry ? entry.change : entry.confirmation;
    if (seen && !documents.has(seen.document)) continue;
    if ('change' in entry) {
      // An earlier target must not push aside the later one that is stored.
      const { target, status, origin, match, ...rest } = entry.change;
      changes.push(at < (arrived.get(id) ?? 0) ? rest : entry.change);
      continue;
    }
    await saveChanges();
    await requests.confirm(entry.confirmation).catch((error: Error) => {
      if (error instanceof Unreachable) throw error;
      refusals.push(error.message);
    });
  }
  await saveChanges();
  return refusals;
}
