import { ListTree } from 'lucide-react';
import type { ReactElement } from 'react';
import type { EngineName, Suggestion } from '../../../src-shared/suggestion.ts';
import { type Answer, type For, isAwaited } from '../../api/suggestions.ts';
import { useModelState } from '../../api/view.ts';
import { IconButton } from '../../components/button.tsx';
import { useCiting } from '../../components/provenance/citing.ts';
import { Confidence, MatchRate } from '../../components/ratings.tsx';
import { differingRanges } from '../../text/diff.ts';
import { useAttention } from './attention.ts';
import { CellActions, CellWait } from './cell-parts.tsx';
import { ComparedPieces } from './compared-pieces.tsx';
import { Lacks } from './lacks.tsx';
import type { Line } from './lines.ts';

interface Props {
  line: Line;
  engine: EngineName;
  query: Answer<For<Suggestion>>;
  /** The words that any of these lacks are marked. */
  rivals: Suggestion[];
}

export function SuggestionCell({ line, engine, query: { data, error }, rivals }: Props): ReactElement {
  const models = useModelState(useCiting().view);
  const { choose } = useAttention();
  const isReady = !isAwaited(engine, models);
  if (!data || error || !isReady) return <CellWait isReady={isReady} error={error} what="Translating…" />;

  const { target, match, confidence, warnings, source } = data;
  const place = { line: line.number, engine };
  const differs = differingRanges(
    target.text,
    rivals.map((rival) => rival.target.text),
  );
  return (
    <>
      <div className="cell-text" data-stale={source !== line.text}>
        <ComparedPieces translation={data} differs={differs} place={place} source={source} />
      </div>
      <Lacks
        source={source}
        target={target.text}
        rivals={rivals.map(({ target }) => target.text)}
        warnings={warnings}
      />
      <div className="cell-foot row">
        {match === undefined ? <Confidence value={confidence} /> : <MatchRate score={match} />}
        <IconButton icon={ListTree} label="Alternatives and score" onPress={() => choose(place, 'alternatives')} />
        <CellActions line={{ ...line, text: source }} target={target} />
      </div>
    </>
  );
}
