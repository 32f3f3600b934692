import type { ReactElement } from 'react';
import { ExampleRow } from '../../../components/provenance/example-row.tsx';
import { Why } from '../../../components/provenance/why.tsx';
import { KeyFor } from '../editor/keys/key-caps.tsx';
import { shownSpan, useSuggesting } from './use-suggesting.ts';

/** The examples behind the piece in hand, or else behind the matches. Either can be edited or deleted here. */
export function Explanation(): ReactElement {
  const suggesting = useSuggesting();
  const { segment, answers } = suggesting;
  const span = shownSpan(suggesting);
  if (span) return <Why source={segment.source.text} span={span} />;
  return (
    <>
      <ol aria-label="Matches">
        {answers.matches?.map((match) => (
          <ExampleRow key={match.id} example={match} match={{ score: match.score, input: match.source.text }} />
        ))}
      </ol>
      <p className="inspector-hint muted">
        Point at a piece of a suggestion, or reach it with <KeyFor command="focusSuggestions" />, to see the examples
        behind it. A click keeps them here, and offers other translations of the piece.
      </p>
    </>
  );
}
