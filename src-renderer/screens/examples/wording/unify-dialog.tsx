import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { type CountedWording, MAX_REWORDINGS, type Rewording } from '../../../../src-shared/wording.ts';
import { useBulkChange } from '../../../api/changes.ts';
import { useMemory } from '../../../api/memory.ts';
import { useAddTerm } from '../../../api/terms.ts';
import { useRewordings, useWordings } from '../../../api/wordings.ts';
import { Failure, Notice, Waiting } from '../../../components/feedback.tsx';
import { CheckField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { countOf, formatNumber } from '../../../text/format.ts';
import { EditList } from './edit-list.tsx';

interface Props {
  phrase: string;
  /** The keys of the wordings that are ticked for replacing at first. By default, none. */
  rivals?: string[];
  onClose(): void;
}

/** Settles on one wording for a phrase, after a preview of every edit. */
export function UnifyDialog({ phrase, rivals: usualRivals = [], onClose }: Props): ReactElement {
  const { data: wordings, error } = useWordings(phrase);
  const [wanted, setWanted] = useState<string>();
  const [rivals, setRivals] = useState(usualRivals);
  const chosen = wordings?.find(({ key }) => key === wanted) ?? wordings?.[0];
  const preview = useRewordings(phrase, chosen?.key ?? '', rivals);
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [makesTerm, setMakesTerm] = useState(false);
  const edits = preview.data ?? [];
  const isTicked = ({ id, doubt }: Rewording): boolean => ticks[id] ?? !doubt;
  const ticked = edits.filter(isTicked);
  const [change, adding] = [useBulkChange(), useAddTerm()];
  const saving = useMutation({
    async mutationFn({ text }: CountedWording) {
      if (makesTerm && !adding.isSuccess)
        await adding.mutateAsync({ source: phrase, target: text, status: 'approved' });
      const targets = ticked.map(({ id, after }) => ({ id, target: after }));
      // The title outlasts the examples, so it quotes none of their words.
      if (targets.length > 0) await change.mutateAsync({ title: 'Unify a wording', edits: targets });
    },
  });
  return (
    <FormDialog
      title={`One wording for “${phrase}”`}
      isWide
      submitLabel={ticked.length === 0 && makesTerm ? 'Add the term' : `Change ${countOf(ticked.length, 'example')}`}
      isIncomplete={preview.isPlaceholderData || (ticked.length === 0 && !makesTerm)}
      saving={saving}
      onSubmit={() => chosen && saving.mutate(chosen, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Failure error={error ?? preview.error} />
      {!wordings && !error && <Waiting>Counting…</Waiting>}
      {wordings?.length === 0 && <Notice tone="info">No two examples translate this phrase alike.</Notice>}
      {wordings && chosen && (
        <>
          <WordingTable
            wordings={wordings}
            chosen={chosen.key}
            rivals={rivals}
            onRivals={setRivals}
            onChoose={(key) => {
              setWanted(key);
              setTicks({});
            }}
          />
          <CheckField label={`Make “${chosen.text}” the approved term`} value={makesTerm} onChange={setMakesTerm} />
          {edits.length === MAX_REWORDINGS && (
            <Notice tone="info">These are the first {formatNumber(MAX_REWORDINGS)}. Come back for the rest.</Notice>
          )}
          <EditList
            edits={edits}
            isTicked={isTicked}
            onTick={(some, isOn) => setTicks({ ...ticks, ...Object.fromEntries(some.map(({ id }) => [id, isOn])) })}
          />
          {preview.data?.length === 0 && wordings.length > 1 && (
            <p className="muted">Tick the wordings to replace. Leave those that translate another sense.</p>
          )}
        </>
      )}
    </FormDialog>
  );
}

/** Rarer wordings are mostly faults of the word links. */
const MOST_SHOWN = 8;

interface TableProps {
  wordings: CountedWording[];
  chosen: string;
  rivals: string[];
  onChoose(key: string): void;
  onRivals(keys: string[]): void;
}

function WordingTable({ wordings, chosen, rivals, onChoose, onRivals }: TableProps): ReactElement {
  const { collections, languages } = useMemory();
  const nameOf = (id: number): string | undefined => collections.find((each) => each.id === id)?.name;
  const shown = wordings.filter(({ key }, rank) => rank < MOST_SHOWN || rivals.includes(key));
  return (
    <table className="table" aria-label="Wordings">
      <thead>
        <tr>
          <th>Use</th>
          <th>Replace</th>
          <th className="number">Examples</th>
          <th>By collection</th>
          <th>By year</th>
        </tr>
      </thead>
      <tbody>
        {shown.map(({ key, text, count, collections, years }) => (
          <tr key={key}>
            <td>
              <label className="row">
                <input type="radio" name="wording" checked={key === chosen} onChange={() => onChoose(key)} />
                <bdi lang={languages.target}>{text}</bdi>
              </label>
            </td>
            <td>
              {key !== chosen && (
                <input
                  type="checkbox"
                  aria-label={`Replace ${text}`}
                  checked={rivals.includes(key)}
                  onChange={({ target }) =>
                    onRivals(target.checked ? [...rivals, key] : rivals.filter((other) => other !== key))
                  }
                />
              )}
            </td>
            <td className="number">{formatNumber(count)}</td>
            <td>{collections.map(([id, count]) => `${nameOf(id)}: ${formatNumber(count)}`).join(', ')}</td>
            <td>{years.map(([year, count]) => `${year}: ${formatNumber(count)}`).join(', ') || 'No dates'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
