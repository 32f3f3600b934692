import { type ReactElement, useState } from 'react';
import { Notice } from '../../../../components/feedback.tsx';
import { FormDialog } from '../../../../components/form-dialog.tsx';
import { writingDirection } from '../../../../text/format.ts';
import { useEditor } from '../context.ts';
import { splitActive } from '../state/recutting.ts';

import { submitOnEnter } from './submit-on-enter.ts';

/** After the first punctuation mark inside the text, or else after its first word. */
function likelyCut(text: string): number {
  const found = /[.!?:;,…]\s+(?=\S)|[。！？：；、，](?=\S)/u.exec(text) ?? /\s+(?=\S)/.exec(text);
  return found ? found.index + found[0].length : 0;
}

export function SplitDialog({ onClose }: { onClose(): void }): ReactElement {
  const { session, languages } = useEditor();
  const { id, source, whole } = session.active;
  // A text area turns every line ending into one character, which would shift the offsets.
  const text = source.text.replaceAll('\r', ' ');
  const [at, setAt] = useState(() => likelyCut(text));
  const halves = [text.slice(0, at).trim(), text.slice(at).trim()];
  const isPossible = !whole && !halves.includes('');
  const writing = { lang: languages.source, dir: writingDirection(languages.source) };
  function split(): void {
    void splitActive(session, at);
    onClose();
  }
  return (
    <FormDialog
      title={`Split segment ${session.segments.numberOf(id)}`}
      onClose={onClose}
      onSubmit={split}
      submitLabel="Split"
      isIncomplete={!isPossible}
    >
      {whole && <Notice tone="warning">The file has fixed this segment, so it cannot be split.</Notice>}
      <div className="field">
        <label htmlFor="split-source">Put the cursor where the second segment starts</label>
        <textarea
          {...writing}
          id="split-source"
          className="input"
          spellCheck={false}
          // biome-ignore lint/a11y/noAutofocus: it is the field of a dialog that the user has just opened.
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
    </FormDialog>
  );
}
