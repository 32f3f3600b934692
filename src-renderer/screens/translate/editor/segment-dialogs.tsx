import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { MAX_NOTE_LENGTH } from '../../../../src-shared/translation-job.ts';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Notice } from '../../../components/feedback.tsx';
import { TextField } from '../../../components/fields.tsx';
import { formatNumber, writingDirection } from '../../../text/format.ts';
import { useEditor } from './context.ts';
import { splitActive } from './state/recutting.ts';

interface Props {
  onClose(): void;
}

function Actions({ label, isDisabled, onClose }: Props & { label: string; isDisabled?: boolean }): ReactElement {
  return (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button type="submit" variant="primary" isDisabled={isDisabled}>
        {label}
      </Button>
    </>
  );
}

/** Enter submits, as in a field of one line. With Shift it breaks the line. */
function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export function GoToDialog({ onClose }: Props): ReactElement {
  const { session } = useEditor();
  const { ids } = session.segments;
  const [number, setNumber] = useState('');
  function go(): void {
    session.activate(ids[Number(number) - 1]);
    onClose();
  }
  return (
    <Dialog title="Go to segment" onClose={onClose} onSubmit={go} actions={<Actions label="Go" onClose={onClose} />}>
      <TextField
        label="Segment number"
        hint={`From 1 to ${formatNumber(ids.length)}.`}
        type="number"
        min={1}
        max={ids.length}
        required
        autoFocus
        value={number}
        onChange={setNumber}
      />
    </Dialog>
  );
}

export function NoteDialog({ onClose }: Props): ReactElement {
  const { session } = useEditor();
  const { active } = session;
  const [note, setNote] = useState(active.note ?? '');
  function save(): void {
    session.change([{ ...session.active, note: note.trim() || undefined }]);
    onClose();
  }
  return (
    <Dialog
      title={`Note on segment ${session.segments.numberOf(active.id)}`}
      onClose={onClose}
      onSubmit={save}
      actions={<Actions label="Save" onClose={onClose} />}
    >
      <textarea
        className="input"
        aria-label="Note"
        dir="auto"
        maxLength={MAX_NOTE_LENGTH}
        autoFocus
        value={note}
        onFocus={({ target }) => target.setSelectionRange(note.length, note.length)}
        onChange={({ target }) => setNote(target.value)}
        onKeyDown={submitOnEnter}
      />
    </Dialog>
  );
}

/** After the first punctuation mark inside the text, or else after its first word. */
function likelyCut(text: string): number {
  const found = /[.!?:;,…]\s+(?=\S)|[。！？：；、，](?=\S)/u.exec(text) ?? /\s+(?=\S)/.exec(text);
  return found ? found.index + found[0].length : 0;
}

export function SplitDialog({ onClose }: Props): ReactElement {
  const { session, languages } = useEditor();
  const { id, source, whole } = session.active;
  // A text area turns every line ending into one character, which would shift the offsets.
  const text = source.text.replaceAll('\r', ' ');
  const [at, setAt] = useState(() => likelyCut(text));
  const halves = [text.slice(0, at).trim(), text.slice(at).trim()];
  const isPossible = !whole && !halves.includes('');
  const writing = { lang: languages.source, dir: writingDirection(languages.source) };
  function split(): void {
    if (!isPossible) return;
    void splitActive(session, at);
    onClose();
  }
  return (
    <Dialog
      title={`Split segment ${session.segments.numberOf(id)}`}
      onClose={onClose}
      onSubmit={split}
      actions={<Actions label="Split" isDisabled={!isPossible} onClose={onClose} />}
    >
      {whole && <Notice tone="warning">The file has fixed this segment, so it cannot be split.</Notice>}
      <div className="field">
        <label htmlFor="split-source">Put the cursor where the second segment starts</label>
        <textarea
          {...writing}
          id="split-source"
          className="input"
          spellCheck={false}
          autoFocus
          value={text}
          // A read-only field would show no cursor.
          onChange={() => {}}
          onFocus={({ target }) => target.setSelectionRange(at, at)}
          onSelect={({ currentTarget }) => setAt(currentTarget.selectionStart)}
          onKeyDown={submitOnEnter}
        />
      </div>
      <div className="field-pair">
        {['First', 'Second'].map((name, half) => (
          <div key={name}>
            <p className="caption">{name}</p>
            <p className="segment" {...writing}>
              {halves[half]}
            </p>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
