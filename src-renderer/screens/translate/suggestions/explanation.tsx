import { memo, type ReactElement } from 'react';
import type { JobMatch } from '../../../../src-shared/job-match.ts';
import { useHeldWhileEditing } from '../../../components/provenance/citing.ts';
import { ExampleRow } from '../../../components/provenance/example-row.tsx';
import { Legend } from '../../../components/provenance/legend.tsx';
import { Why } from '../../../components/provenance/why.tsx';
import { KeyFor } from '../editor/keys/key-caps.tsx';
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

/** The examples behind the piece in hand, or else behind the matches. Either can be edited or deleted here. */
export function Explanation(): ReactElement {
  const suggesting = useSuggesting();
  const { segment, answers } = suggesting;
  const [span, matches = []] = useHeldWhileEditing([shownSpan(suggesting), answers.matches] as const);
  return (
    <section className="inspector" aria-label="Explanation">
      <div className="inspector-head row">
        <h2 className="grow">{span ? 'Why this piece' : 'Examples'}</h2>
        <Legend>
          <li data-doubtful title="More likely than not to need an edit.">
            Doubtful
          </li>
        </Legend>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <div className="inspector-body" tabIndex={0}>
        {span ? (
          <Why source={segment.source.text} span={span} />
        ) : matches.length > 0 ? (
          <Matches matches={matches} />
        ) : (
          <p className="inspector-hint muted">
            Point at a piece of a suggestion, or reach it with <KeyFor command="focusSuggestions" />, to see the
            examples behind it. A click keeps them here, and offers other translations of the piece.
          </p>
        )}
      </div>
    </section>
  );
}
