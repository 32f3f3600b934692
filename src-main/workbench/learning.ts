import { UserError } from '../../src-shared/errors.ts';
import type { Context, Example, Pair } from '../../src-shared/memory.ts';
import type { JobSettings } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import { pairFault } from '../store/example-rows.ts';
import type { Memory } from '../store/memory.ts';
import type { StoredSegment } from '../store/segment-rows.ts';

/**
 * Makes a segment an example. The one that its last confirmation made is replaced, unless another segment stands behind
 * it. One that was in the memory before is never replaced.
 */
export function learn(
  memory: Memory,
  settings: JobSettings,
  segment: StoredSegment,
  author?: string,
): StoredSegment['example'] {
  const { examples, segments } = memory;
  const { source, target, words } = segment;
  const context = segments.context(segment);
  const pair: Pair = facing(settings.direction, { source, target, metadata: { contexts: [context] } });
  const collection = receiver(memory, settings);
  const teaches = !pairFault(pair) && (words > 0 || source.text !== target.text);
  const twin = teaches ? examples.twin(pair, collection) : undefined;

  const earlier = segment.example && examples.get(segment.example.id);
  if (earlier && earlier.id !== twin?.id && !memory.collections.get(earlier.collection).readOnly) {
    const isOwn = segment.example?.made && segments.confirmedAs(earlier.id).length === 1;
    if (!isOwn) forgetContext(memory, earlier, context, author);
    else if (!teaches || twin) examples.delete(earlier.id, author);
    else return { id: examples.edit(earlier.id, { ...pair, collection }, author).id, made: true };
  }
  if (!teaches) return undefined;
  const made = !twin || segments.confirmedAs(twin.id).some(({ example }) => example?.made);
  return { id: examples.add(pair, { collection, author }).id, made };
}

/** Drafts that were to be kept apart must not fall back into the master collection. */
function receiver({ collections }: Memory, { receiving = collections.receiving().id }: JobSettings): number {
  if (collections.all().some(({ id }) => id === receiving)) return receiving;
  throw new UserError(
    "The collection that this job confirms into has been deleted. Choose another in the job's settings.",
  );
}

/** The example no longer translates the segment in this context, so it must not be a context match there. */
function forgetContext(
  memory: Memory,
  { id, metadata: { contexts = [] } }: Example,
  context: Context,
  author?: string,
): void {
  const others = contexts.filter(
    (one) => one.id !== context.id || one.before !== context.before || one.after !== context.after,
  );
  if (others.length < contexts.length) memory.examples.edit(id, { metadata: { contexts: others } }, author);
}
