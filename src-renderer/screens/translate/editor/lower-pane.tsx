import { type ReactElement, useMemo, useState } from 'react';
import { insertWords } from '../aids/insert-words.ts';
import { Concordance } from '../concordance/concordance.tsx';
import { Preview } from '../preview/preview.tsx';
import { JobWarnings } from '../qa/job-warnings.tsx';
import { Explanation } from '../suggestions/explanation.tsx';
import { useSuggesting } from '../suggestions/use-suggesting.ts';
import { useEditor } from './context.ts';

type Drawer = 'qa' | 'concordance';

/** From back to front: the preview, the drawer that was used last, and the explanation. Without any, it takes no room. */
export function LowerPane(): ReactElement {
  const { job, session } = useEditor();
  const { shown, citesMatches = false } = useSuggesting();
  const isExplaining = shown !== undefined || citesMatches;
  const [used, setUsed] = useState<Drawer>();
  // They do not depend on the suggestions, whose every arrival renders this anew.
  const drawers = useMemo(() => {
    const leave = (): void => session.field?.focus();
    const saveDrafts = (): Promise<unknown> => session.outbox.flush();
    return {
      qa: <JobWarnings job={job} saveDrafts={saveDrafts} onGoTo={(id) => session.activate(id)} onLeave={leave} />,
      concordance: <Concordance job={job} onInsert={(text) => insertWords(session, text)} onLeave={leave} />,
    };
  }, [job, session]);
  return (
    <div className="lower-pane">
      <div>
        <Preview />
      </div>
      <div data-front={isExplaining}>
        <Explanation />
      </div>
      {(['qa', 'concordance'] as const).map((name) => (
        <div key={name} data-front={!isExplaining && used === name} onFocusCapture={() => setUsed(name)}>
          {drawers[name]}
        </div>
      ))}
    </div>
  );
}
