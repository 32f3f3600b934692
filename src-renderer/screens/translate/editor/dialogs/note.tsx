import { type ReactElement, useState } from 'react';
import { mergedNote } from '../../../../../src-shared/segment-change.ts';
import { MAX_NOTE_LENGTH } from '../../../../../src-shared/translation-job.ts';
import { FormDialog } from '../../../../components/form-dialog.tsx';
import { useDraft } from '../../../../drafts/use-draft.ts';
import { useEditor } from '../context.ts';

import { submitOnEnter } from './submit-on-enter.ts';

export function NoteDialog({ onClose }: { onClose(): void }): ReactElement {
  const { job, session } = useEditor();
  // Another window may change the segment while the dialog is open.
  const [active] = useState(session.active);
  const title = `Note on segment ${session.segments.numberOf(active.id)}`;
  const draft = useDraft(
    { key: `note ${active.id}`, label: `${title} of ${job.name}`, owner: { kind: 'job', id: job.id } },
    { note: active.note ?? '' },
  );
  const { note } = draft.fields;
  function save(): void {
    session.change([{ ...session.active, note: mergedNote(active.note, session.active.note, note.trim()) }]);
    draft.discard();
    onClose();
  }
  return (
    <FormDialog title={title} onDiscard={draft.discard} onClose={onClose} onSubmit={save} submitLabel="Save">
      <textarea
        className="input"
        aria-label="Note"
        dir="auto"
        maxLength={MAX_NOTE_LENGTH}
        // biome-ignore lint/a11y/noAutofocus: it is the field of a dialog that the user has just opened.
        autoFocus
        value={note}
        onFocus={({ target }) => target.setSelectionRange(note.length, note.length)}
        onChange={({ target }) => draft.type({ note: target.value })}
        onKeyDown={submitOnEnter}
      />
    </FormDialog>
  );
}
