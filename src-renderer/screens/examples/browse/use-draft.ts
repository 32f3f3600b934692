import { useEffect, useEffectEvent, useState } from 'react';
import type { ExampleQuery } from '../../../../src-shared/browsing.ts';
import type { Example } from '../../../../src-shared/memory.ts';
import { useEditExample } from '../../../api/examples.ts';
import { useToast } from '../../../components/toast.tsx';
import { fromNotation, toNotation } from '../../../text/tag-notation.ts';

/** An example's sides as they are being typed, with tags in their notation. */
export interface Draft {
  example: Example;
  source: string;
  target: string;
}

/** The text being edited in place. It is not kept by its row, so that it outlasts scrolling out of view. */
export interface Drafting {
  draft?: Draft;
  setDraft(draft?: Draft): void;
  /** Saves the open draft, if there is one, and then starts one of this example. */
  open(example: Example): Promise<void>;
  isSaving: boolean;
  /** Saves and closes the draft, if there is one. False if it stays open, and a toast then says why. */
  finish(): Promise<boolean>;
}

function draftOf(example: Example): Draft {
  return { example, source: toNotation(example.source), target: toNotation(example.target) };
}

/** As in a spreadsheet, what was typed is saved on going elsewhere: to another query, section or screen. */
export function useDraft(query?: ExampleQuery): Drafting {
  const toast = useToast();
  const [draft, setDraft] = useState<Draft>();
  const save = useEditExample(draft?.example.id ?? 0);

  async function finish(): Promise<boolean> {
    if (!draft) return true;
    if (save.isPending) return false;
    const { id, source, target } = draft.example;
    try {
      if (draft.source !== toNotation(source) || draft.target !== toNotation(target)) {
        // A side may take a tag that only the other has, by its marker.
        await save.mutateAsync({
          source: fromNotation(draft.source, [...target.tags, ...source.tags]),
          target: fromNotation(draft.target, [...source.tags, ...target.tags]),
        });
      }
      setDraft(undefined);
      return true;
    } catch (error) {
      const discard = { label: 'Discard the edit', run: () => setDraft(undefined) };
      toast({ message: `Example ${id} was not saved. ${(error as Error).message}`, action: discard, isBrief: true });
      return false;
    }
  }

  async function open(example: Example): Promise<void> {
    if (await finish()) setDraft(draftOf(example));
  }

  const leave = useEffectEvent(finish);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another query may not list the draft's row.
  useEffect(() => () => void leave(), [query]);
  return { draft, setDraft, open, isSaving: save.isPending, finish };
}
