import { useState } from 'react';
import type { ExampleQuery, FoundExample } from '../../../../src-shared/browsing.ts';
import type { Operation } from '../../../../src-shared/bulk-change.ts';
import { useBulkChange } from '../../../api/changes.ts';
import { useMemory } from '../../../api/memory.ts';
import { useToast } from '../../../components/toast.tsx';
import { type Drafting, useDrafting } from './use-draft.ts';
import type { Scope, Selecting } from './use-selection.ts';

export type DialogName = 'add' | 'replace' | 'move' | 'details' | 'emptyBin';

/** What can be done to the listed examples, by button or by key. Each first saves the row that is being edited. */
export interface Commands {
  drafting: Drafting;
  edit(example?: FoundExample): void;
  dialog?: DialogName;
  open(dialog?: DialogName): void;
  /** Closes the dialog when it is done. */
  apply(operation: Operation, scope?: Scope): void;
  isBusy: boolean;
  error: Error | null;
}

export function useCommands(query: ExampleQuery, selecting: Selecting): Commands {
  const { collections } = useMemory();
  const toast = useToast();
  const change = useBulkChange();
  const drafting = useDrafting(query);
  const [dialog, setDialog] = useState<DialogName>();

  async function edit(example?: FoundExample): Promise<void> {
    const home = collections.find(({ id }) => id === example?.collection);
    if (!example || example.deletedAt !== undefined) return;
    if (home?.readOnly) toast({ message: `The collection “${home.name}” is read-only.` });
    else await drafting.open(example);
  }

  async function apply(operation: Operation, scope = selecting.orCurrent): Promise<void> {
    if (!scope || change.isPending || !(await drafting.finish())) return;
    const onSuccess = (): void => {
      setDialog(undefined);
      selecting.clear();
    };
    change.mutate({ selection: scope.selection, operation }, { onSuccess });
  }

  async function open(name?: DialogName): Promise<void> {
    if (!change.isPending) change.reset();
    if (await drafting.finish()) setDialog(name);
  }

  return { drafting, edit, dialog, open, apply, isBusy: change.isPending, error: change.error };
}
