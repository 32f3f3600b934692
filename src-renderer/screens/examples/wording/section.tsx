import { CircleCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { RivalWordings } from '../../../../src-shared/wording.ts';
import { useMemory } from '../../../api/memory.ts';
import { useRivalWordings } from '../../../api/wordings.ts';
import { Button } from '../../../components/button.tsx';
import { EmptyState, Failure, Waiting } from '../../../components/feedback.tsx';
import { TextField } from '../../../components/fields.tsx';
import { formatNumber } from '../../../text/format.ts';
import { UnifyDialog } from './unify-dialog.tsx';
import './wording.css';

/** The translations of a single word are often its senses, so the user says which of them are rivals. */
function likelyRivals({ source, wordings }: RivalWordings): string[] {
  return source.includes(' ') ? wordings.map(({ key }) => key) : [];
}

export default function WordingSection(): ReactElement {
  const { languages } = useMemory();
  const { data: phrases, error } = useRivalWordings();
  const [typed, setTyped] = useState('');
  const [chosen, choose] = useState<{ phrase: string; rivals?: string[] }>();
  return (
    <div className="examples-page section-main stack">
      <header className="row">
        <div className="grow">
          <h2>Inconsistent wording</h2>
          <p>
            These phrases are translated in rival ways. Some have two senses and need both. Choose one to see where and
            when each is used, and to settle on one.
          </p>
        </div>
        <form
          className="row wording-search"
          onSubmit={(event) => {
            event.preventDefault();
            choose({ phrase: typed.trim() });
          }}
        >
          <TextField label="Another phrase" lang={languages.source} required value={typed} onChange={setTyped} />
          <Button type="submit">Look up</Button>
        </form>
      </header>
      <Failure error={error} />
      {!phrases && !error && <Waiting>Reading the word links…</Waiting>}
      {phrases?.length === 0 && (
        <EmptyState icon={CircleCheck} title="No rival wordings">
          <p>Every frequent phrase has one usual translation.</p>
        </EmptyState>
      )}
      {phrases && phrases.length > 0 && (
        <table className="table" aria-label="Phrases">
          <thead>
            <tr>
              <th>Phrase</th>
              <th>Translations, with about how often</th>
            </tr>
          </thead>
          <tbody>
            {phrases.map(({ source, wordings }) => (
              <tr key={source}>
                <th scope="row">
                  <button
                    type="button"
                    className="wording-phrase"
                    onClick={() => choose({ phrase: source, rivals: likelyRivals({ source, wordings }) })}
                  >
                    <bdi lang={languages.source}>{source}</bdi>
                  </button>
                </th>
                <td>
                  {wordings.map(({ key, text, count }) => (
                    <span key={key} className="wording">
                      <bdi lang={languages.target}>{text}</bdi> <span className="caption">{formatNumber(count)}</span>
                    </span>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {chosen && <UnifyDialog {...chosen} onClose={() => choose(undefined)} />}
    </div>
  );
}
