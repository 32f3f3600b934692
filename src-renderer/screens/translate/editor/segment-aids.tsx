import { memo, type ReactElement, useDeferredValue, useEffect } from 'react';
import type { JobSegment } from '../../../../src-shared/translation-job.ts';
import { SegmentWarnings } from '../qa/segment-warnings.tsx';
import { useWarnings } from '../qa/use-warnings.ts';
import { SpellingList } from '../spelling/spelling-list.tsx';
import { useSpelling } from '../spelling/use-spelling.ts';
import { TermList } from '../terms/term-list.tsx';
import { useEditor, useSelected } from './context.ts';

/** The active segment's terms, warnings and misspelt words. They follow a keystroke once it has been painted. */
export function SegmentAids(): ReactElement {
  const active = useSelected(({ active }) => active);
  const painted = useDeferredValue(active);
  return <Aids segment={painted.id === active.id ? painted : active} />;
}

const Aids = memo(function Aids({ segment }: { segment: JobSegment }): ReactElement {
  const { job, session } = useEditor();
  const field = useSelected(({ field }) => field);
  const spelling = useSpelling(job, segment);
  const {
    id,
    target: { text },
  } = segment;
  useEffect(() => field?.mark(text, { misspelt: spelling.misspellings }), [field, text, spelling.misspellings]);
  const { warnings } = useWarnings(job.id, segment);
  useEffect(() => {
    if (warnings && session.warned.has(id)) session.noteWarnings(id, warnings);
  }, [session, id, warnings]);
  return (
    <div className="side-section segment-aids">
      <TermList job={job} segment={segment} />
      <SegmentWarnings job={job} segment={segment} onGoTo={(id) => session.activate(id)} />
      <SpellingList
        job={job}
        spelling={spelling}
        onReplace={(range, word) => session.insertText(word, range)}
        onLeave={() => session.field?.focus()}
      />
    </div>
  );
});
