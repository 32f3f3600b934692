import { UserError } from '../../src-shared/errors.ts';
import type { Context, Example, Pair } from '../../src-shared/memory.ts';
import { isAt } from '../../src-shared/segment-change.ts';
import { isConfirmed, type JobSettings } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import { pairFault } from '../store/example-rows.ts';
import type { Lesson } from '../store/job-ties.ts';
import type { Memory } from '../store/memory.ts';
import { printOf, type StoredSegment } from '../store/segment-rows.ts';

/**
 * Makes a segment an example. The one that its last confirmation made is replaced, unless another segment stands behind
 * it. One that was in the memory before is never replaced.
 */
export function learn(memory: Memory, settings: JobSettings, segment: StoredSegment, author?: string): void {
  const taught = teach(memory, settings, segment, author);
  memory.segments.ties.setLesson(segment, taught);
  if (taught) memory.handwork.setRetracted(taught.example, false);
}

/**
 * A confirmation that is undone, or set back to a draft, leaves its example but takes its corrections with it. They
 * return when it does. To go on typing in a confirmed segment takes nothing back.
 */
export function followStatus(memory: Memory, before: StoredSegment, segment: StoredSegment): void {
  if (isConfirmed(before) === isConfirmed(segment)) return;
  const lesson = memory.segments.ties.lesson(segment);
  if (!lesson?.made) return;
  if (isConfirmed(segment)) memory.handwork.setRetracted(lesson.example, false);
  else if (lesson.target === printOf(segment.target) && !isConfirmedElsewhere(memory, lesson.example))
    memory.handwork.setRetracted(lesson.example, true);
}

function isConfirmedElsewhere({ segments }: Memory, example: number): boolean {
  return segments.ties.lessonsOf(example).some((lesson) => {
    const other = segments.at(lesson);
    return !!other && isAt(other, lesson) && isConfirmed(other) && !isOutdated(lesson, other);
  });
}

/** Has the memory follow a segment that was confirmed once, and has since been given another confirmed target. */
export function relearn(memory: Memory, settings: JobSettings, segment: StoredSegment, author?: string): void {
  const lesson = memory.segments.ties.lesson(segment);
  if (lesson && isOutdated(lesson, segment)) learn(memory, settings, segment, author);
}

/** Takes a segment's last confirmation out of the memory, as far as that is the segment's alone. */
export function unlearn(memory: Memory, segment: StoredSegment, author?: string): void {
  const { examples, segments, collections } = memory;
  const lesson = segments.ties.lesson(segment);
  const example = lesson && examples.get(lesson.example);
  if (example && !collections.get(example.collection).readOnly) {
    if (lesson.made && !isShared(memory, example.id, segment)) examples.delete(example.id, author);
    else forgetContext(memory, example, segments.context(segment), author);
  }
  segments.ties.setLesson(segment);
}

/** A draft leaves the last confirmation standing. */
function isOutdated(lesson: Lesson, segment: StoredSegment): boolean {
  return isConfirmed(segment) && lesson.target !== printOf(segment.target);
}

function teach(
  memory: Memory,
  settings: JobSettings,
  segment: StoredSegment,
  author?: string,
): Pick<Lesson, 'example' | 'made'> | undefined {
  const { examples, segments } = memory;
  const { source, target, words } = segment;
  const context = segments.context(segment);
  const pair: Pair = facing(settings.direction, { source, target, metadata: { contexts: [context] } });
  const collection = receiver(memory, settings);
  const teaches = !pairFault(pair) && (words > 0 || source.text !== target.text);
  const twin = teaches ? examples.twin(pair, collection) : undefined;

  const lesson = segments.ties.lesson(segment);
  const earlier = lesson && examples.get(lesson.example);
  if (earlier && earlier.id !== twin?.id && !memory.collections.get(earlier.collection).readOnly) {
    if (!lesson.made || isShared(memory, earlier.id, segment)) forgetContext(memory, earlier, context, author);
    else if (!teaches || twin) examples.delete(earlier.id, author);
    else return { example: examples.edit(earlier.id, { ...pair, collection }, author).id, made: true };
  }
  if (!teaches) return undefined;
  const made = !twin || segments.ties.lessonsOf(twin.id).some(({ made }) => made);
  // A match that is accepted as it stands is no choice of words, and must not end a correction.
  const confirmed = segment.origin === 'match' ? undefined : settings.direction;
  return { example: examples.add(pair, { collection, author, confirmed }).id, made };
}

/** An example stays true of a source that has been split or joined since. */
function isShared({ segments }: Memory, example: number, segment: StoredSegment): boolean {
  return segments.ties.lessonsOf(example).some((lesson) => {
    if (isAt(segment, lesson)) return false;
    const other = segments.at(lesson);
    return !(other && isAt(other, lesson) && isOutdated(lesson, other));
  });
}

/** Drafts that were to be kept apart must not fall back into the master collection. */
function receiver({ collections }: Memory, { receiving = collections.receiving().id }: JobSettings): number {
  if (collections.all().some(({ id }) => id === receiving)) return receiving;
  throw new UserError(
    'not-found',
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
