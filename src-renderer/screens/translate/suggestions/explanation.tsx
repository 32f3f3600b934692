import { X } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { JobMatch } from '../../../../src-shared/job-match.ts';
import { IconButton } from '../../../components/button.tsx';
import { useHeldWhileEditing } from '../../../components/provenance/citing.ts';
import { ExampleRow } from '../../../components/provenance/example-row.tsx';
import { Why } from '../../../components/provenance/why.tsx';
import { useEditor } from '../editor/context.ts';
import { SuggestionLegend } from './legend.tsx';
import { shownSpan, useSuggesting } from './use-suggesting.ts';
import '../../../components/inspector.css';

const Matches = memo(function Matches({ matches }: { matches: JobMatch[] }): ReactElement {
  return (
    <ol aria-label="Matches">
      {matches.map((match) => (
        <ExampleRow key={match.id} example={match} match={{ score: match.score, input: match.source.text }} />
      ))}
    </ol>
  );
});

/** The examples behind the piece in hand, or behind the matches, once they are asked for. They can be edited here. */
export function Explanation(): ReactNode {
  const { session } = useEditor();
  const suggesting = useSuggesting();
  const { segment, answers, citesMatches, choose } = suggesting;
  const [span, matches = []] = useHeldWhileEditing([shownSpan(suggesting), answers.matches] as const);
  if (!span && !(citesMatches && matches.length > 0)) return null;
  function close(): void {
    choose(undefined);
    session.field?.focus();
  }
  return (
    <section className="inspector" aria-label="Explanation">
      <div className="inspector-head row">
        <h2 className="grow">{span ? 'Why this piece' : 'Examples'}</h2>
        {span && <SuggestionLegend />}
        <IconButton icon={X} label="Close the explanation" onPress={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <div className="inspector-body" tabIndex={0}>
        {span ? <Why source={segment.source.text} span={span} /> : <Matches matches={matches} />}
      </div>
    </section>
  );
}
