import { type ReactElement, type ReactNode, useMemo } from 'react';
import { CitingContext } from '../../../components/provenance/citing.ts';
import { useEditor } from '../editor/context.ts';
import { LitContext } from '../editor/grid/source-marks.ts';
import { SUGGESTION_NUMBERS } from '../editor/keys/commands.ts';
import { useHandlers } from '../editor/keys/use-commands.ts';
import { Prediction } from './prediction.tsx';
import { insertOffer, SuggestingContext, shownSpan, useSuggestingState } from './use-suggesting.ts';

/** Fetches the active segment's suggestions for all that is inside it, which their arrival does not render anew. */
export function SuggestionsProvider({ children }: { children: ReactNode }): ReactElement {
  const { job, session } = useEditor();
  const suggesting = useSuggestingState();
  const { offers, editing, edit } = suggesting;
  const citing = useMemo(() => ({ view: job.settings, editing, edit }), [job.settings, editing, edit]);
  useHandlers(
    Object.fromEntries(
      SUGGESTION_NUMBERS.map((n) => [
        `insertSuggestion${n}`,
        () => offers[n - 1] && insertOffer(session, offers[n - 1]),
      ]),
    ),
  );
  return (
    <SuggestingContext value={suggesting}>
      <CitingContext value={citing}>
        <LitContext value={shownSpan(suggesting)?.source}>{children}</LitContext>
      </CitingContext>
      <Prediction />
    </SuggestingContext>
  );
}
