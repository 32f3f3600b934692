import type { ReactElement, ReactNode } from 'react';
import { useModelState } from '../../../api/view.ts';
import { Failure, ProgressMeter, Waiting } from '../../../components/feedback.tsx';
import { useEditor } from '../editor/context.ts';
import { OfferCard } from './offer-card.tsx';
import { useSuggesting } from './use-suggesting.ts';
import './suggestions.css';

export function SuggestionsPanel(): ReactElement {
  const { segment, offers, isReady, isFresh, error, outside } = useSuggesting();
  return (
    <section
      key={segment.id}
      className="suggestions"
      aria-label="Suggestions"
      aria-busy={!isFresh}
      data-segment={isReady ? segment.id : undefined}
    >
      <ol>
        {offers.map((offer, index) => (
          <OfferCard key={offer.key} offer={offer} index={index} />
        ))}
      </ol>
      <div className="suggestions-note stack">
        <Failure error={error ?? null} />
        {!error && <Absence />}
        {outside.awaited && <Waiting>Asking {outside.awaited}…</Waiting>}
        {outside.error && <p className="muted">{outside.error.message}</p>}
      </div>
    </section>
  );
}

/** Why there is not more to show. */
function Absence(): ReactNode {
  const { settings } = useEditor().job;
  const { canMatch, canTranslate, job: activity, halted } = useModelState(settings);
  const { offers, isReady } = useSuggesting();
  if (!canMatch || (settings.machineTranslation && !canTranslate)) {
    if (activity) return <ProgressMeter label={activity.title} progress={activity.progress} />;
    return halted ? <p className="muted">{halted}</p> : <Waiting>Loading the models…</Waiting>;
  }
  if (!isReady) return <Waiting>Searching…</Waiting>;
  const remarks = [
    offers.length === 0 && 'No match of 50% or more.',
    !settings.machineTranslation && 'Machine translation is off for this job.',
  ].filter(Boolean);
  return remarks.length > 0 && <p className="muted">{remarks.join(' ')}</p>;
}
