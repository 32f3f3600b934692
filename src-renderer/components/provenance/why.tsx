import { Scissors } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { titleOf } from '../../../src-shared/categories.ts';
import type { Mend, Span } from '../../../src-shared/suggestion.ts';
import { useCategory } from '../../api/categories.ts';
import { useEvidence } from '../../api/suggestions.ts';
import { joinRanges } from '../../text/runs.ts';
import { Failure } from '../feedback.tsx';
import { Confidence } from '../ratings.tsx';
import { useCiting, useHeldWhileEditing } from './citing.ts';
import { CorrectionActions } from './correction-actions.tsx';
import { ExampleRow } from './example-row.tsx';
import { NeverButton } from './never-button.tsx';
import { LOOKS, lookOf } from './origins.ts';
import './provenance.css';

const REASONS = {
  seam: 'as the memory has it next to',
  agreement: 'to agree with',
  sentence: 'which the neural scorer finds to suit the sentence better',
  compound: 'since a compound is written as one word',
};

/** Where one piece came from, beside the examples that it rests on. */
export function Why({ source, span }: { source: string; span: Span }): ReactElement {
  const { languages, view } = useCiting();
  const evidence = useEvidence(source, span, view);
  const examples = useHeldWhileEditing(evidence.data);
  const look = lookOf(span);
  const isReworded = look === 'example' && span.mends?.some(({ reason }) => reason);
  const meaning = isReworded ? 'Taken from your examples, and put in another form.' : LOOKS[look].meaning;
  const words = joinRanges(source, span.source).map(({ start, end }) => source.slice(start, end));
  return (
    <div className="why">
      <div className="why-piece stack">
        <div>
          <p className="segment muted" lang={languages.source} dir="auto">
            {words.join(' … ')}
          </p>
          <p className="segment" lang={languages.target} dir="auto">
            <strong>{span.text.trim()}</strong>
          </p>
        </div>
        <div className="row">
          <span className="grow">
            <span data-look={look}>{LOOKS[look].label}</span>
          </span>
          <Confidence value={span.confidence} />
        </div>
        <p className="muted">
          {meaning} {words.length === 0 && 'It translates no source word of its own.'}
        </p>
        {span.mends?.map((mend) => (
          <p key={`${mend.was} ${mend.now} ${mend.because}`} className="mend">
            <Scissors />
            <span>
              <strong>{mend.reason ? 'Form' : 'Seam'} mended:</strong> <MendReason mend={mend} />
            </span>
          </p>
        ))}
        {span.correction && <CorrectionActions correction={span.correction} examples={span.examples} />}
        <NeverButton source={source} span={span} />
        {span.category !== undefined && view.direction === 'forward' && (
          <CategoryName key={span.category} id={span.category} />
        )}
        {span.dictionary && (
          <p>
            <strong>Dictionary:</strong> <bdi>{span.dictionary}</bdi>
          </p>
        )}
      </div>
      <div className="why-examples" aria-busy={evidence.isPlaceholderData}>
        <Failure error={evidence.error} />
        {examples?.length === 0 && <p className="inspector-hint muted">No example stands behind this piece.</p>}
        <ol aria-label="Examples">
          {examples?.map((example) => (
            <ExampleRow key={example.id} example={example} />
          ))}
        </ol>
      </div>
    </div>
  );
}

function CategoryName({ id }: { id: number }): ReactNode {
  const { data: category } = useCategory(id);
  return (
    category && (
      <p>
        <strong>Category:</strong> <bdi>{titleOf(category)}</bdi>
      </p>
    )
  );
}

function MendReason({ mend: { was, now, because, reason } }: { mend: Mend }): ReactElement {
  const change = !was ? (
    'was added'
  ) : !now ? (
    'was dropped'
  ) : (
    <>
      became <i>{now}</i>
    </>
  );
  return (
    <>
      <i>{was || now}</i> {change}, {REASONS[reason ?? 'seam']}
      {because && <i> {because}</i>}.
    </>
  );
}
