import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef } from 'react';
import type { NewTerm, Term } from '../../../src-shared/memory.ts';
import { LANGUAGE_SIDES } from '../../../src-shared/models.ts';
import { MAX_TERM_NOTE_LENGTH } from '../../../src-shared/terms.ts';
import { useMemory } from '../../api/memory.ts';
import { Button } from '../../components/button.tsx';
import { Failure } from '../../components/feedback.tsx';
import type { Subject } from '../../drafts/draft-store.ts';
import { useDraft } from '../../drafts/use-draft.ts';
import { languageName } from '../../text/format.ts';

export const STATUS_NAMES: Record<Term['status'], string> = { approved: 'Approved', forbidden: 'Forbidden' };

type Typed = Required<Omit<NewTerm, 'details'>> & Record<`detail ${string}`, string>;

const detailKey = (name: string): `detail ${string}` => `detail ${name}`;

interface Props {
  label: string;
  submitLabel: string;
  subject: Subject;
  /** What is stored. */
  term: NewTerm;
  /** Shown until the user types. */
  proposed?: Partial<Typed>;
  /** False for a form that is on show only because it holds a draft, and must not take the focus. */
  isOpened: boolean;
  save(term: NewTerm): Promise<Term>;
  onSaved(term: NewTerm): void;
  onCancel(): void;
}

/** A term's fields in a row. Enter saves, Shift+Enter breaks a line in the note, and Escape cancels. */
export function TermForm(props: Props): ReactElement {
  const { label, submitLabel, subject, term, proposed, isOpened, save, onSaved } = props;
  const { languages } = useMemory();
  const { source, target, status, note = '', details = [] } = term;
  const stored = Object.fromEntries(details.map(([name, value]) => [detailKey(name), value]));
  const editing = useDraft<Typed>(subject, { ...stored, source, target, status, note }, proposed);
  const { fields: draft, type } = editing;
  const typed: NewTerm = {
    source: draft.source,
    target: draft.target,
    status: draft.status,
    note: draft.note,
    details: details.map(([name]) => [name, draft[detailKey(name)]]),
  };
  const saving = useMutation({ mutationFn: save });
  const form = useRef<HTMLFormElement>(null);
  const first = useRef(draft.source ? 1 : 0);
  useEffect(() => {
    if (isOpened) form.current?.querySelectorAll('input')[first.current].focus();
  }, [isOpened]);

  function onCancel(): void {
    editing.discard();
    props.onCancel();
  }

  return (
    <form
      ref={form}
      className="term-form"
      aria-label={label}
      onSubmit={(event) => {
        event.preventDefault();
        if (!saving.isPending) editing.save(saving.mutateAsync(typed), () => onSaved(typed));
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
          onChange={({ target }) => type({ [side]: target.value })}
        />
      ))}
      <select
        className="input"
        aria-label="Status"
        value={draft.status}
        onChange={({ target }) => type({ status: target.value as Term['status'] })}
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
        value={draft.note}
        onChange={({ target }) => type({ note: target.value })}
      />
      <div className="row">
        <Button type="submit" variant="primary">
          {submitLabel}
        </Button>
        <Button onPress={onCancel}>Cancel</Button>
      </div>
      {details.map(([name]) => (
        <label key={name} className="term-detail-field">
          <bdi className="muted">{name}</bdi>
          <textarea
            className="input"
            dir="auto"
            maxLength={MAX_TERM_NOTE_LENGTH}
            value={draft[detailKey(name)]}
            onChange={({ target }) => type({ [detailKey(name)]: target.value })}
          />
        </label>
      ))}
      <Failure error={saving.error} />
    </form>
  );
}
