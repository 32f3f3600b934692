import { ChevronDown, ChevronRight, PencilLine } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { EngineName } from '../../../../src-shared/suggestion.ts';
import { useSuggestions } from '../../../api/suggestions.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Failure, Waiting } from '../../../components/feedback.tsx';
import { useCiting } from '../../../components/provenance/citing.ts';
import { TrackedChanges } from '../../../components/tracked-changes.tsx';
import { formatNumber } from '../../../text/format.ts';
import { useAttention } from '../attention.ts';
import type { Line } from '../lines.ts';
import { FeatureShares } from './feature-shares.tsx';

const ALTERNATIVES = 9;

/** The translations that an engine ranked next. Each score opens to show where it lost. */
export function Alternatives({ line, engine }: { line: Line; engine: EngineName }): ReactElement {
  const { languages, view } = useCiting();
  const { correct } = useAttention();
  const [opened, setOpened] = useState<number>();
  const [{ data: suggestion, error }] = useSuggestions(line.text, [engine], ALTERNATIVES, view);
  if (!suggestion) {
    return <div className="inspector-hint">{error ? <Failure error={error} /> : <Waiting>Searching…</Waiting>}</div>;
  }
  return (
    <>
      <ol aria-label="Alternatives">
        {[suggestion, ...suggestion.alternatives].map((translation, rank) => {
          const { target, score } = translation;
          const isOpen = rank === opened;
          return (
            <li key={target.text} className="alternative">
              <div className="row">
                <span className="line-number caption">{rank + 1}</span>
                <TrackedChanges before={suggestion.target.text} after={target.text} lang={languages.target} />
                <Button
                  variant="quiet"
                  icon={isOpen ? ChevronDown : ChevronRight}
                  aria-expanded={isOpen}
                  onPress={() => setOpened(isOpen ? undefined : rank)}
                >
                  Score {formatNumber(score, 2)}
                </Button>
                <IconButton
                  icon={PencilLine}
                  label="Correct and confirm"
                  onPress={() => correct({ line, draft: target })}
                />
              </div>
              {isOpen && <FeatureShares translation={translation} winner={rank > 0 ? suggestion : undefined} />}
            </li>
          );
        })}
      </ol>
      {suggestion.alternatives.length === 0 && (
        <p className="inspector-hint muted">The engine found no other translation.</p>
      )}
    </>
  );
}
