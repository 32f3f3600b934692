import { Ban, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Term } from '../../../src-shared/memory.ts';
import { useDeleteTerm, useEditTerm } from '../../api/terms.ts';
import { IconButton } from '../../components/button.tsx';
import { Failure } from '../../components/feedback.tsx';
import { TermDetails } from '../../components/term-details.tsx';
import type { Subject } from '../../drafts/draft-store.ts';
import { useDrafted } from '../../drafts/use-draft.ts';
import { PairCells, Rows } from './rows.tsx';
import { STATUS_NAMES, TermForm } from './term-form.tsx';

function subjectOf({ id, target }: Term): Subject {
  return { key: `term ${id}`, label: `The term “${target}”, on Terms`, owner: { kind: 'term', id } };
}

export function TermTable({ terms, page }: { terms: Term[]; page: unknown }): ReactElement {
  const [editing, setEditing] = useState<number>();
  const isDrafted = useDrafted();
  const [editor, deleter] = [useEditTerm(), useDeleteTerm()];
  function edit({ id, reference }: Term): void {
    if (!reference) setEditing(id);
  }
  function remove(term: Term): void {
    if (!term.reference) deleter.mutate(term);
  }

  return (
    <>
      <Failure error={deleter.error} />
      <Rows
        label="Terms"
        headings={['Status', 'Note']}
        items={terms}
        idOf={({ id }) => id}
        page={page}
        keys={{ Enter: edit, F2: edit, Delete: remove }}
        onDoubleClick={edit}
        nothing="No term fits this search."
      >
        {(term) =>
          term.id === editing || isDrafted(subjectOf(term)) ? (
            <td colSpan={5} className="term-editing">
              <TermForm
                label="Edit the term"
                submitLabel="Save"
                subject={subjectOf(term)}
                term={term}
                isOpened={term.id === editing}
                save={(changed) => editor.mutateAsync({ ...changed, id: term.id })}
                onSaved={() => setEditing(undefined)}
                onCancel={() => setEditing(undefined)}
              />
            </td>
          ) : (
            <>
              <PairCells pair={term} />
              <td className="term-status" data-status={term.status}>
                {term.status === 'forbidden' && <Ban />} {STATUS_NAMES[term.status]}
              </td>
              <td className="term-note muted" dir="auto">
                {term.note}
                <TermDetails term={term} />
              </td>
              <td className="term-actions">
                {term.reference ? (
                  <span className="field-hint">Read-only</span>
                ) : (
                  <>
                    <IconButton icon={Pencil} label="Edit" excludeFromTabOrder onPress={() => edit(term)} />
                    <IconButton
                      icon={Trash2}
                      label="Delete"
                      isSingle
                      excludeFromTabOrder
                      onPress={() => remove(term)}
                    />
                  </>
                )}
              </td>
            </>
          )
        }
      </Rows>
    </>
  );
}
