import { useEffect, useEffectEvent, useState } from 'react';
import type { ExampleQuery } from '../../../../src-shared/browsing.ts';
import type { Example } from '../../../../src-shared/memory.ts';
import { useEditExample } from '../../../api/examples.ts';
import { useMemory } from '../../../api/memory.ts';
import { useToast } from '../../../components/toast.tsx';
import { hasText } from '../../../drafts/draft-store.ts';
import { editedSides, exampleSubject } from '../../../drafts/example.ts';
import { drafts, useDrafted } from '../../../drafts/use-draft.ts';

/** The editing in place of a list of examples. */
export interface Drafting {
  /** The example that the user is working on. */
  opened?: Example;
  /** Whether its editor is on show: it is the opened one, or has a draft from earlier. */
  isEdited(example: Example): boolean;
  /** Saves the opened example, if there is one, and then opens this one. */
  open(example: Example): Promise<void>;
  discard(example: Example): void;
  isSaving: boolean;
  /** Saves and closes an example, by default the opened one. False if it stays open, and a toast then says why. */
  finish(example?: Example): Promise<boolean>;
}

/** As in a spreadsheet, what was typed is saved on going elsewhere: to another query, section, screen or memory. */
export function useDrafting(query?: ExampleQuery): Drafting {
  const toast = useToast();
  const memory = useMemory().key;
  const isDrafted = useDrafted();
  const [opened, setOpened] = useState<Example>();
  const save = useEditExample();

  function discard(example: Example): void {
    drafts.drop(memory, exampleSubject(example).key);
    setOpened((current) => (current?.id === example.id ? undefined : current));
  }

  async function finish(example = opened): Promise<boolean> {
    if (!example) return true;
    if (save.isPending) return false;
    const { id } = example;
    const draft = drafts.get(memory, exampleSubject(example).key);
    try {
      if (draft && hasText(draft)) {
        const request = save.mutateAsync({ id, ...editedSides(example, draft.typed) });
        if (!(await drafts.settle(memory, draft.key, request))) return false;
      }
      discard(example);
      return true;
    } catch (error) {
      const action = { label: 'Discard the edit', run: () => discard(example) };
      toast({ message: `Example ${id} was not saved. ${(error as Error).message}`, action, isBrief: true });
      return false;
    }
  }

  async function open(example: Example): Promise<void> {
    if (example.id !== opened?.id && (await finish())) setOpened(example);
  }

  const leave = useEffectEvent(finish);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another query may not list the opened row.
  useEffect(() => () => void leave(), [query]);
  const isEdited = (example: Example): boolean => example.id === opened?.id || isDrafted(exampleSubject(example));
  return { opened, isEdited, open, discard, isSaving: save.isPending, finish };
}
