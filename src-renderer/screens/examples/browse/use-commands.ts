import { useState } from 'react';
import type { FoundExample } from '../../../../src-shared/browsing.ts';
import type { Operation } from '../../../../src-shared/bulk-change.ts';
import { useBulkChange, useUndoChange } from '../../../api/changes.ts';
import { useMemory } from '../../../api/memory.ts';
import { useToast } from '../../../components/toast.tsx';
import { type Draft, draftOf } from './pair-editor.tsx';
import type { Scope, Selecting } from './use-selection.ts';

export type DialogName = 'add' | 'replace' | 'move' | 'details' | 'emptyBin';

/** What can be done to the listed examples, by button or by key. */
export interface Commands {
  /** The text being edited in place. It is kept here, so that it outlasts its row's scrolling out of view. */
  draft?: Draft;
  setDraft(draft?: Draft): void;
  edit(example?: FoundExample): void;
  dialog?: DialogName;
  open(dialog?: DialogName): void;
  /** Closes the dialog when it is done. */
  apply(operation: Operation, scope?: Scope): void;
  isBusy: boolean;
  error: Error | null;
  /** Undoes the changes made here, the latest first. */
  undo(): void;
}

export function useCommands(selecting: Selecting): Commands {
  const { collections } = useMemory();
  const toast = useToast();
  const change = useBulkChange();
  const undoing = useUndoChange();
  const [made, setMade] = useState<number[]>([]);
  const [draft, setDraft] = useState<Draft>();
  const [dialog, setDialog] = useState<DialogName>();

  function edit(example?: FoundExample): void {
    const home = collections.find(({ id }) => id === example?.collection);
    if (!example || example.deletedAt !== undefined || example.id === draft?.example.id) return;
    if (home?.readOnly) toast({ message: `The collection “${home.name}” is read-only.` });
    else setDraft(draftOf(example));
  }

  function apply(operation: Operation, scope = selecting.orCurrent): void {
    if (!scope || change.isPending) return;
    change.mutate(
      { selection: scope.selection, operation },
      {
        onSuccess: (report) => {
          setMade((earlier) => earlier.concat(report.change ?? []));
          setDialog(undefined);
          selecting.clear();
        },
      },
    );
  }

  function undo(): void {
    const last = made.at(-1);
    if (last === undefined || undoing.isPending) return;
    setMade(made.slice(0, -1));
    undoing.mutate(last);
  }

  function open(name?: DialogName): void {
    if (!change.isPending) change.reset();
    setDialog(name);
  }

  return { draft, setDraft, edit, dialog, open, apply, isBusy: change.isPending, error: change.error, undo };
}
