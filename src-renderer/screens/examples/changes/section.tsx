import { Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useChangeList, useUndoChange } from '../../../api/changes.ts';
import { usePreference } from '../../../api/preferences.ts';
import { Button } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { TextField } from '../../../components/fields.tsx';
import { formatMoment, formatNumber } from '../../../text/format.ts';

export default function ChangesSection(): ReactElement {
  const { data: changes, error } = useChangeList();
  const undo = useUndoChange();
  const [author, setAuthor] = usePreference('author');
  const [typed, setTyped] = useState(author);
  return (
    <div className="examples-page section-main stack">
      <header className="row">
        <div className="grow">
          <h2>Changes</h2>
          <p>
            Each can be undone, in any order. Later work is kept: an example stays as it is if the same part of it has
            been changed again. Edits made one at a time are in each example’s history.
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
      {changes?.length === 0 && <p className="muted">Nothing has been replaced, moved or deleted in bulk yet.</p>}
      <table className="table" aria-label="Bulk changes" hidden={!changes?.length}>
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
          {changes?.map(({ id, title, changed, at, undone }) => (
            <tr key={id} className={undone ? 'muted' : undefined}>
              <th scope="row">{title}</th>
              <td className="number">{formatNumber(changed)}</td>
              <td className="short">{formatMoment(at)}</td>
              <td>
                <Button
                  variant="quiet"
                  icon={Undo2}
                  isDisabled={undone || undo.isPending}
                  onPress={() => undo.mutate(id)}
                >
                  {undone ? 'Undone' : 'Undo'}
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
