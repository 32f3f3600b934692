import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../../components/button.tsx';
import { FormDialog } from '../../../../components/form-dialog.tsx';
import { writingDirection } from '../../../../text/format.ts';
import { fromNotation, toNotation } from '../../../../text/tag-notation.ts';
import { useEditor } from '../context.ts';
import { submitOnEnter } from './submit-on-enter.ts';

export function SourceDialog({ onClose }: { onClose(): void }): ReactElement {
  const { session, languages } = useEditor();
  // Another window may change the segment while the dialog is open.
  const [{ id, source, original }] = useState(session.active);
  const [text, setText] = useState(() => toNotation(source));
  const saving = useMutation({
    async mutationFn() {
      await session.backend.correctSource(id, fromNotation(text, source.tags), source);
      await session.outbox.follow();
    },
  });
  return (
    <FormDialog
      title={`Correct the source of segment ${session.segments.numberOf(id)}`}
      submitLabel="Correct"
      saving={saving}
      onSubmit={() => saving.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <textarea
        className="input"
        aria-label="Source"
        lang={languages.source}
        dir={writingDirection(languages.source)}
        // biome-ignore lint/a11y/noAutofocus: it is the field of a dialog that the user has just opened.
        autoFocus
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={submitOnEnter}
      />
      <p className="field-hint">
        Matches, suggestions and the memory get the corrected text. The client’s file keeps its own. A confirmed segment
        becomes a draft.
      </p>
      {original && (
        <div>
          <Button onPress={() => setText(toNotation(original))}>Put back the file’s text</Button>
        </div>
      )}
    </FormDialog>
  );
}
