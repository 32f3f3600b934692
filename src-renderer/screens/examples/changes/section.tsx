import { Redo2, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useChangeList, useStep } from '../../../api/changes.ts';
import { usePreference } from '../../../api/preferences.ts';
import { Button } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { TextField } from '../../../components/fields.tsx';
import { formatMoment, formatNumber } from '../../../text/format.ts';

export default function ChangesSection(): ReactElement {
  const { data: changes, error } = useChangeList();
  const stepping = useStep();
  const [author, setAuthor] = usePreference('author');
  const [typed, setTyped] = useState(author);
  return (
    <div className="examples-page section-main stack">
      <header className="row">
        <div className="grow">
          <h2>Changes</h2>
          <p>
            Every change to examples, terms and findings can be undone and redone, in any order. Later work is kept: an
            example stays as it is if the same part of it has been changed again.
          </p>
        </div>
        <div className="author-name">
          <TextField
            label="Your name"
            hint="Recorded with your changes, and exported."
            maxLength={255}
            value={typed}
            onChange={setTyped}
            onBlur={() => setAuthor(typed)}
          />
        </div>
      </header>
      <Failure error={error} />
      {changes?.length === 0 && <p className="muted">Nothing has been changed yet.</p>}
      <table className="table" aria-label="Changes" hidden={!changes?.length}>
        <thead>
          <tr>
            <th>Change</th>
            <th className="number">Examples</th>
            <th className="short">When</th>
            <th className="short">
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {changes?.map(({ id, title, changed, at, undone, final }) => (
            <tr key={id} className={undone ? 'muted' : undefined}>
              <th scope="row">
                {title}
                {undone && ' (undone)'}
              </th>
              <td className="number">{changed > 0 && formatNumber(changed)}</td>
              <td className="short">{formatMoment(at)}</td>
              <td>
                <Button
                  variant="quiet"
                  icon={undone ? Redo2 : Undo2}
                  isSingle
                  isDisabled={final || stepping.isPending}
                  onPress={() => stepping.mutate({ way: undone ? 'redo' : 'undo', change: id })}
                >
                  {final ? 'Final' : undone ? 'Redo' : 'Undo'}
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
