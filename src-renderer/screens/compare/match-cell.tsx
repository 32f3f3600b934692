import type { ReactElement } from 'react';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { Suggestion } from '../../../src-shared/suggestion.ts';
import type { useMatches } from '../../api/suggestions.ts';
import { useModelState } from '../../api/view.ts';
import { Button } from '../../components/button.tsx';
import { useCiting } from '../../components/provenance/citing.ts';
import { MatchRate } from '../../components/ratings.tsx';
import { SegmentText } from '../../components/segment-text.tsx';
import { MATCH_NAMES, TrackedChanges } from '../../components/tracked-changes.tsx';
import { differingRanges } from '../../text/diff.ts';
import { countOf } from '../../text/format.ts';
import { useAttention } from './attention.ts';
import { CellActions, CellWait } from './cell-parts.tsx';
import { Lacks } from './lacks.tsx';
import type { Line } from './lines.ts';

interface Props {
  line: Line;
  query: ReturnType<typeof useMatches>;
  rivals: Suggestion[];
}

/** The best match: its stored translation, and how its source differs from the line. */
export function MatchCell({ line, query, rivals }: Props): ReactElement {
  const { languages, view } = useCiting();
  const models = useModelState(view);
  const { choose, point } = useAttention();
  if (!query.data || query.error) return <CellWait isReady={models.canMatch} error={query.error} what="Searching…" />;
  const { matches, source } = query.data;
  if (matches.length === 0) return <p className="muted">No match of 50% or more.</p>;

  const [best] = matches;
  const place = { line: line.number, engine: 'tm' } as const;
  const differs = differingRanges(
    best.target.text,
    rivals.map(({ target }) => target.text),
  );
  return (
    <>
      <div
        className="cell-text"
        data-stale={source !== line.text}
        onPointerEnter={() => point(place)}
        onPointerLeave={() => point(undefined)}
      >
        <SegmentText segment={best.target} marks={{ differs }} lang={languages.target} />
        {best.source.text !== source && (
          <TrackedChanges
            names={MATCH_NAMES}
            before={best.source.text}
            after={source}
            lang={languages.source}
            clashes={best.clashes}
          />
        )}
      </div>
      <Lacks source={source} target={best.target.text} rivals={rivals.map(({ target }) => target.text)} />
      <div className="cell-foot row">
        <MatchRate score={best.score} />
        {best.reference && <span className="field-hint">From {best.reference}</span>}
        <Button variant="quiet" onPress={() => choose(place)}>
          {countOf(matches.length, 'match', 'matches')}
        </Button>
        {/* The line has no tags, so the match's own do not belong in its translation. */}
        <CellActions line={{ ...line, text: source }} target={plainSegment(best.target.text)} />
      </div>
    </>
  );
}
