import { fold } from '../../src-shared/fold.ts';
import type { Segment } from '../../src-shared/segment.ts';
import type { DraftUpdate } from '../../src-shared/segment-change.ts';
import type { OpenMemory } from '../memory/open-memory.ts';

/** The engine reads them in one call, behind which suggestions wait. */
const MOST_DRAFTS = 500;
/** All forms of a word are taken to share so many first letters. */
const STEM = 3;

/** What the job's drafts would be with the corrections that a segment's confirmation made. Nothing is changed. */
export async function correctedDrafts(open: OpenMemory, job: number, id: number): Promise<DraftUpdate[]> {
  const { store: memory } = open;
  const lesson = memory.segments.ties.lesson(memory.segments.get(job, id));
  const view = open.view(memory.translationJobs.settings(job));
  if (!lesson || !view.models.state().canTranslate) return [];
  const made = await view.ask('correctionsMadeBy', lesson.example);
  if (made.length === 0) return [];

  const holds = (text: string, word: string): boolean => fold(text).includes(fold(word).slice(0, STEM));
  const wordsFor = ({ text }: Segment): DraftUpdate['words'] =>
    made.filter(({ source }) => holds(text, source)).map(({ was, target }) => ({ was, target }));
  const drafts = memory.documents
    .of(job)
    .flatMap((document) => memory.segments.ofDocument(document.id))
    .filter(({ status, locked, source }) => status === 'draft' && !locked && wordsFor(source).length > 0)
    .slice(0, MOST_DRAFTS);
  const pairs = drafts.map(({ source, target }) => ({ source, target }));
  const targets = await view.ask('correctDrafts', lesson.example, pairs);
  return drafts.flatMap(({ id, source, target }, at) =>
    targets[at].text === target.text ? [] : { id, before: target, after: targets[at], words: wordsFor(source) },
  );
}
