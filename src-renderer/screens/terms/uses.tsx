import { type ComponentProps, type ReactElement, useState } from 'react';
import { MAX_QUERY_LENGTH } from '../../../src-shared/api/protocol.ts';
import type { TermPair } from '../../../src-shared/terms.ts';
import { WHOLE_MEMORY } from '../../../src-shared/view.ts';
import { useConcordance } from '../../api/concordance.ts';
import { useMemory } from '../../api/memory.ts';
import { Chips } from '../../components/chips.tsx';
import { Failure } from '../../components/feedback.tsx';
import { CitingContext, useHeldWhileEditing } from '../../components/provenance/citing.ts';
import { ExampleRow } from '../../components/provenance/example-row.tsx';
import { useDebounced } from '../../hooks/use-debounced.ts';
import { countOf } from '../../text/format.ts';
import '../../components/inspector.css';

const MOST_SHOWN = 20;
const MOST_TRANSLATIONS = 6;
const MOVING_PAUSE_MS = 100;

/** How the memory's examples translate a term. One that is forbidden everywhere is sought in their targets. */
export function Uses({ pair }: { pair: TermPair }): ReactElement {
  const { languages } = useMemory();
  const phrase = useDebounced(pair.source || pair.target, MOVING_PAUSE_MS);
  const [side, other] = useDebounced(pair.source === '', MOVING_PAUSE_MS)
    ? (['target', 'source'] as const)
    : (['source', 'target'] as const);
  const text = phrase.slice(0, MAX_QUERY_LENGTH);
  const [choice, setChoice] = useState<{ text: string; translation?: string }>();
  const [editing, edit] = useState<number>();
  const translation = choice?.text === text ? choice.translation : undefined;
  const { data, error } = useConcordance(WHOLE_MEMORY, { text, side, translation, limit: MOST_SHOWN });
  const found = data?.scattered ? { total: 0, translations: [], hits: [] } : data;

  return (
    <section className="inspector term-uses" aria-label="Uses in the memory">
      <div className="inspector-head row">
        <h2>{data && found ? `“${data.query.text}” in ${countOf(found.total, 'example')}` : 'Examples'}</h2>
        {found && found.translations.length > 0 && (
          <Chips
            label="Translations"
            options={found.translations
              .slice(0, MOST_TRANSLATIONS)
              .map(({ key, ...rest }) => ({ id: key, ...rest, lang: languages[other] }))}
            chosen={translation}
            onChoose={(chosen) => setChoice({ text, translation: chosen })}
          />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <div className="inspector-body" tabIndex={0}>
        <Failure error={error} />
        {found?.total === 0 && <p className="inspector-hint muted">No example has this term yet.</p>}
        <CitingContext value={{ view: WHOLE_MEMORY, editing, edit }}>
          <Hits hits={found?.hits ?? []} />
        </CitingContext>
      </div>
    </section>
  );
}

function Hits({ hits }: { hits: ComponentProps<typeof ExampleRow>['example'][] }): ReactElement {
  return (
    <ol>
      {useHeldWhileEditing(hits).map((hit) => (
        <ExampleRow key={hit.id} example={hit} />
      ))}
    </ol>
  );
}
