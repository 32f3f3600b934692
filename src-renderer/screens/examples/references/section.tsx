import { ArrowDown, ArrowUp, Link, Unlink } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { directionLabel } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { useChangeReference, useDetach } from '../../../api/references.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Failure, Notice } from '../../../components/feedback.tsx';
import { formatNumber } from '../../../text/format.ts';
import { PenaltyField } from '../penalty-field.tsx';
import { AttachDialog } from './attach-dialog.tsx';

export default function ReferencesSection(): ReactElement {
  const { references, name: own } = useMemory();
  const [change, detach] = [useChangeReference(), useDetach()];
  const [isAttaching, setAttaching] = useState(false);
  return (
    <div className="examples-page section-main stack">
      <header className="row">
        <div className="grow">
          <h2>References</h2>
          <p>
            Other memories that give matches, terms and words to suggestions. They are only read, and nothing of them is
            stored in {own}. Its own wording and terms come first, and then theirs, from the top down.
          </p>
        </div>
        <Button icon={Link} onPress={() => setAttaching(true)}>
          Attach a memory…
        </Button>
      </header>
      <Failure error={change.submittedAt > detach.submittedAt ? change.error : detach.error} />
      {references.map(
        ({ id, fault }) =>
          fault && (
            <Notice key={id} tone="warning">
              {fault.error}
            </Notice>
          ),
      )}
      {references.length === 0 ? (
        <p className="muted">None yet. A memory that holds only terms serves as a glossary for all that attach it.</p>
      ) : (
        <table className="table" aria-label="References">
          <thead>
            <tr>
              <th>Name</th>
              <th className="short">Languages</th>
              <th className="number">Examples</th>
              <th className="number">Terms</th>
              <th className="short">Penalty</th>
              <th className="short">
                <span className="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {references.map((reference) => {
              const { id, name, path, rank, penalty, content } = reference;
              const move = (by: number): void => change.mutate({ id, rank: rank + by });
              return (
                <tr key={id} className={content ? undefined : 'muted'}>
                  <th scope="row" title={path}>
                    {name}
                  </th>
                  <td className="short">{content ? directionLabel('forward', content.languages) : 'Not available'}</td>
                  <td className="number">{content && formatNumber(content.examples)}</td>
                  <td className="number">{content && formatNumber(content.terms)}</td>
                  <td>
                    <PenaltyField
                      name={name}
                      value={penalty}
                      onChange={(points) => change.mutate({ id, penalty: points })}
                    />
                  </td>
                  <td>
                    <div className="row">
                      <IconButton
                        icon={ArrowUp}
                        label={`Move ${name} up`}
                        isDisabled={rank === 1}
                        onPress={() => move(-1)}
                      />
                      <IconButton
                        icon={ArrowDown}
                        label={`Move ${name} down`}
                        isDisabled={rank === references.length}
                        onPress={() => move(1)}
                      />
                      <IconButton
                        icon={Unlink}
                        label={`Detach ${name}`}
                        isSingle
                        onPress={() => detach.mutate(reference)}
                      />
                    </div>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      {isAttaching && <AttachDialog onClose={() => setAttaching(false)} />}
    </div>
  );
}
