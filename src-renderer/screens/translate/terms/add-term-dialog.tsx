import type { ReactElement } from 'react';
import type { NewTerm } from '../../../../src-shared/memory.ts';
import type { LanguageSide } from '../../../../src-shared/models.ts';
import type { CheckedSegment } from '../../../../src-shared/qa.ts';
import { MAX_TERM_NOTE_LENGTH } from '../../../../src-shared/terms.ts';
import { facing, type MemoryView } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { useAddTerm } from '../../../api/terms.ts';
import { Chips } from '../../../components/chips.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { CheckField, TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { useToast } from '../../../components/toast.tsx';
import { useDraft } from '../../../drafts/use-draft.ts';
import { languageName } from '../../../text/format.ts';
import { useProposals } from './use-proposals.ts';

/** The words that were selected. */
export interface TermStart {
  text: string;
  side: LanguageSide;
}

interface Props {
  view: MemoryView;
  start: TermStart;
  segment: CheckedSegment;
  onClose(): void;
}

/** The other side is proposed from the alignments until the user types there. */
export function AddTermDialog({ view, start, segment, onClose }: Props): ReactElement {
  const languages = facing(view.direction, useMemory().languages);
  const toast = useToast();
  const adding = useAddTerm();
  const other = start.side === 'source' ? 'target' : 'source';
  const subject = {
    key: `term from ${view.direction} ${start.side} ${start.text}`,
    label: `A new term${start.text && ` for “${start.text}”`}, in “Add a term” on Translate`,
  };
  // Nothing is stored, so whatever the user sets counts as typed, even an emptied field.
  const draft = useDraft<Record<string, string>>(subject, {}, { [start.side]: start.text });
  const typed: Partial<NewTerm> = draft.fields;
  const proposals = useProposals(view, start.side, typed[start.side] ?? '', segment[other].text);
  const term: NewTerm = { source: '', target: '', status: 'approved', [other]: proposals[0]?.text ?? '', ...typed };
  const change = (changes: Partial<Omit<NewTerm, 'details'>>): void => draft.type(changes);

  function submit(): void {
    const onSuccess = (): void => {
      toast({ message: `Added the term “${term.target.trim()}”.` });
      onClose();
    };
    if (!adding.isPending) draft.save(adding.mutateAsync(facing(view.direction, term)), onSuccess);
  }
  const field = (side: LanguageSide): ReactElement => (
    <TextField
      label={`${languageName(languages[side])} term`}
      lang={languages[side]}
      dir="auto"
      required={side === 'target' || term.status === 'approved'}
      autoFocus={side === (start.text ? other : start.side)}
      value={term[side]}
      onChange={(text) => change({ [side]: text })}
      // The proposal arrives after the focus, and typing must replace it.
      ref={(input) =>
        void (side === other && typed[other] === undefined && input === document.activeElement && input?.select())
      }
      onFocus={({ target }) => target.select()}
    />
  );
  return (
    <FormDialog title="Add a term" submitLabel="Add term" onSubmit={submit} onDiscard={draft.discard} onClose={onClose}>
      <div className="field-pair">
        {field('source')}
        {field('target')}
      </div>
      {proposals.length > 0 && (
        <div className="row">
          <span className="caption">In the memory</span>
          <Chips
            label="Translations in the memory"
            options={proposals.map(({ text, count }) => ({ id: text, text, count, lang: languages[other] }))}
            chosen={term[other]}
            onChoose={(text) => text && change({ [other]: text })}
          />
        </div>
      )}
      <TextField
        label="Note"
        dir="auto"
        maxLength={MAX_TERM_NOTE_LENGTH}
        value={term.note ?? ''}
        onChange={(note) => change({ note })}
      />
      {view.direction === 'forward' && (
        <CheckField
          label="This translation is forbidden"
          value={term.status === 'forbidden'}
          onChange={(isForbidden) => change({ status: isForbidden ? 'forbidden' : 'approved' })}
        />
      )}
      <Failure error={adding.error} />
    </FormDialog>
  );
}
