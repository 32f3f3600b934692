import { type ReactElement, useState } from 'react';
import { MAX_NOTE_LENGTH } from '../../../../../src-shared/translation-job.ts';
import { FormDialog } from '../../../../components/form-dialog.tsx';
import { useEditor } from '../context.ts';

import { submitOnEnter } from './submit-on-enter.ts';

export function NoteDialog({ onClose }: { onClose(): void }): ReactElement {
  const { session } = useEditor();
  const { active } = session;
  const [note, setNote] = useState(active.note ?? '');
  function save(): void {
    session.change([{ ...session.active, note: note.trim() || undefined }]);
    onClose();
  }
  return (
    <FormDialog
      title={`Note on segment ${session.segments.numberOf(active.id)}`}
      onClose={onClose}
      onSubmit={save}
      submitLabel="Save"
    >
      <textarea
        className="input"
        aria-label="Note"
        dir="auto"
        maxLength={MAX_NOTE_LENGTH}
        // biome-ignore lint/a11y/noAutofocus: it is the field of a dialog that the user has just opened.
        autoFocus
        value={note}
        onFocus={({ target }) => target.setSelectionRange(note.length, note.length)}
        onChange={({ target }) => setNote(target.value)}
        onKeyDown={submitOnEnter}
      />
    </FormDialog>
  );
}
