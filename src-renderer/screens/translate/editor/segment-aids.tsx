import { type ReactElement, useEffect } from 'react';
import { SegmentWarnings } from '../qa/segment-warnings.tsx';
import { useWarnings } from '../qa/use-warnings.ts';
import { SpellingList } from '../spelling/spelling-list.tsx';
import { useSpelling } from '../spelling/use-spelling.ts';
import { TermList } from '../terms/term-list.tsx';
import { useEditor, useSelected } from './context.ts';

/** The active segment's terms, warnings and misspelt words. */
export function SegmentAids(): ReactElement {
  const { job, session } = useEditor();
  const segment = useSelected(({ active }) => active);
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
    <div className="segment-aids">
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
}
