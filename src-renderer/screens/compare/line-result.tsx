import type { ReactElement } from 'react';
import { plainSegment, type Range } from '../../../src-shared/segment.ts';
import type { EngineName } from '../../../src-shared/suggestion.ts';
import { useOutsideForText } from '../../api/outside.ts';
import { useMatches, useSuggestions } from '../../api/suggestions.ts';
import { useCiting } from '../../components/provenance/citing.ts';
import { findPiece } from '../../components/provenance/piece-place.ts';
import { SegmentText } from '../../components/segment-text.tsx';
import { useSeen } from '../../hooks/use-seen.ts';
import { ENGINES } from '../../text/engines.ts';
import { joinRanges } from '../../text/runs.ts';
import { useAttention } from './attention.ts';
import { CorrectionForm } from './correction-form.tsx';
import type { Line } from './lines.ts';
import { MatchCell } from './match-cell.tsx';
import { OutsideCell } from './outside-cell.tsx';
import { SuggestionCell } from './suggestion-cell.tsx';

interface Props {
  line: Line;
  engines: EngineName[];
  isCorrected: boolean;
  /** Hides the line if the engines translate it alike. */
  hidesAgreed: boolean;
  /** The label of the outside engine, if it has a column. */
  outside?: string;
}

/** A line is translated only once it has been scrolled to, so that a long text costs no more than a short one. */
export function LineResult(props: Props): ReactElement {
  const { line, isCorrected } = props;
  const [seen, ref] = useSeen();
  return (
    <article ref={ref} className="line" aria-label={`Line ${line.number}`}>
      {seen || isCorrected ? <Translations {...props} /> : <Source line={line} />}
    </article>
  );
}

/** A correction whose sentence has been changed or removed since it was typed. */
export function StrayCorrection({ sentence }: { sentence: string }): ReactElement {
  const { languages } = useCiting();
  return (
    <article className="line" aria-label="Not in the text above">
      <div className="line-source">
        <span className="line-number" />
        <div>
          <p className="caption">You began to translate this sentence, which is not in the text above</p>
          <SegmentText segment={plainSegment(sentence)} lang={languages.source} />
        </div>
      </div>
      <CorrectionForm sentence={sentence} />
    </article>
  );
}

function Source({ line, lit = [] }: { line: Line; lit?: Range[] }): ReactElement {
  const { languages } = useCiting();
  return (
    <div className="line-source">
      <span className="line-number caption">{line.number}</span>
      <SegmentText
        segment={plainSegment(line.text)}
        marks={{ lit: joinRanges(line.text, lit) }}
        lang={languages.source}
      />
    </div>
  );
}

function Translations({ line, engines, isCorrected, hidesAgreed, outside }: Props): ReactElement {
  const { shown, correction } = useAttention();
  const { view } = useCiting();
  const matches = useMatches(line.text, view);
  const asked = useOutsideForText(line.text, view, outside !== undefined);
  const composers = engines.filter((engine) => engine !== 'tm');
  const suggestions = useSuggestions(line.text, composers, 0, view);
  const current = suggestions.flatMap(({ data }) => (data?.source === line.text ? data : []));

  // The last column, which is Best when that is shown, is what the others are held against.
  const reference = current.find(({ engine }) => engine === composers.at(-1));
  const rivalsOf = (engine: EngineName): typeof current =>
    current.filter((other) => (engine === reference?.engine ? other !== reference : other === reference));

  const spans = current.find(({ engine }) => shown?.line === line.number && engine === shown.engine)?.spans ?? [];
  const stored = matches.data?.source === line.text ? matches.data.matches[0]?.target : undefined;
  const chosen = correction?.line.text === line.text ? correction.draft : undefined;
  const isWaiting = composers.length > 0 ? suggestions[composers.length - 1].isFetching : matches.isFetching;
  // A match is no translation of the line, so it has a say only where there is no second engine.
  const texts = [...current.map(({ target }) => target.text), ...(composers.length < 2 ? [stored?.text] : [])];
  if (outside) texts.push(asked.data?.target.text);
  const isAgreed = current.length === composers.length && texts.length > 1 && new Set(texts).size === 1;
  if (hidesAgreed && isAgreed && !isCorrected) return <span className="agreed" />;
  return (
    <>
      <Source line={line} lit={spans[findPiece(spans, shown?.piece)]?.source} />
      <div className="columns">
        {engines.map((engine) => (
          // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls.
          <div
            key={engine}
            className="cell"
            role="group"
            aria-label={ENGINES[engine].label}
            data-shown={shown?.line === line.number && shown.engine === engine}
          >
            {engine === 'tm' ? (
              <MatchCell line={line} query={matches} rivals={rivalsOf(engine)} />
            ) : (
              <SuggestionCell
                line={line}
                engine={engine}
                query={suggestions[composers.indexOf(engine)]}
                rivals={rivalsOf(engine)}
              />
            )}
          </div>
        ))}
        {outside && (
          // biome-ignore lint/a11y/useSemanticElements: as above.
          <div className="cell" role="group" aria-label={outside}>
            <OutsideCell line={line} query={asked} rivals={reference ? [reference.target.text] : []} />
          </div>
        )}
      </div>
      {isCorrected && (
        <CorrectionForm
          key={line.text}
          sentence={line.text}
          proposal={chosen ?? reference?.target ?? (isWaiting ? undefined : stored)}
        />
      )}
    </>
  );
}
