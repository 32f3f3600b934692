import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { NewTerm, Term } from '../../../src-shared/memory.ts';
import { LANGUAGE_SIDES } from '../../../src-shared/models.ts';
import { MAX_TERM_NOTE_LENGTH } from '../../../src-shared/terms.ts';
import { useMemory } from '../../api/memory.ts';
import { Button } from '../../components/button.tsx';
import { Failure } from '../../components/feedback.tsx';
import { languageName } from '../../text/format.ts';

export const STATUS_NAMES: Record<Term['status'], string> = { approved: 'Approved', forbidden: 'Forbidden' };

interface Props {
  label: string;
  submitLabel: string;
  term: NewTerm;
  save(term: NewTerm): Promise<Term>;
  onSaved(term: Term): void;
  onCancel(): void;
}

/** A term's fields in a row. Enter saves, Shift+Enter breaks a line in the note, and Escape cancels. */
export function TermForm({ label, submitLabel, term, save, onSaved, onCancel }: Props): ReactElement {
  const { languages } = useMemory();
  const [draft, setDraft] = useState(term);
  const saving = useMutation({ mutationFn: save, onSuccess: onSaved });
  const form = useRef<HTMLFormElement>(null);
  const first = useRef(term.source ? 1 : 0);
  useEffect(() => form.current?.querySelectorAll('input')[first.current].focus(), []);

  return (
    <form
      ref={form}
      className="term-form"
      aria-label={label}
      onSubmit={(event) => {
        event.preventDefault();
        if (!saving.isPending) saving.mutate(draft);
      }}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing) return;
        if (event.key === 'Escape') onCancel();
        if (event.key !== 'Enter' || event.shiftKey || event.target instanceof HTMLButtonElement) return;
        event.preventDefault();
        event.currentTarget.requestSubmit();
      }}
    >
      {LANGUAGE_SIDES.map((side) => (
        <input
          key={side}
          className="input"
          aria-label={`${languageName(languages[side])} term`}
          placeholder={side === 'source' && draft.status === 'forbidden' ? 'Any source' : languageName(languages[side])}
          lang={languages[side]}
          dir="auto"
          spellCheck={false}
          required={side === 'target' || draft.status === 'approved'}
          value={draft[side]}
          onChange={({ target }) => setDraft({ ...draft, [side]: target.value })}
        />
      ))}
      <select
        className="input"
        aria-label="Status"
        value={draft.status}
        onChange={({ target }) => setDraft({ ...draft, status: target.value as Term['status'] })}
      >
        {Object.entries(STATUS_NAMES).map(([status, name]) => (
          <option key={status} value={status}>
            {name}
          </option>
        ))}
      </select>
      <textarea
        className="input"
        aria-label="Note"
        placeholder="Note"
        dir="auto"
        maxLength={MAX_TERM_NOTE_LENGTH}
        value={draft.note ?? ''}
        onChange={({ target }) => setDraft({ ...draft, note: target.value })}
      />
      <div className="row">
        <Button type="submit" variant="primary">
          {submitLabel}
        </Button>
        <Button onPress={onCancel}>Cancel</Button>
      </div>
      <Failure error={saving.error} />
    </form>
  );
}
