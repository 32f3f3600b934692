import { useState } from 'react';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { useMemory } from '../../api/memory.ts';
import { browserStorage } from '../../drafts/use-draft.ts';

/** What is being compared. */
interface Input {
  text: string;
  direction: Direction;
  /** It is kept with the text, so that a reload does not send what the user has held back from the outside engine. */
  isHeldBack?: boolean;
}

/** No memory is meant to store it, so it is no draft. The window keeps it for each memory until it is closed. */
export function useInput(): [Input, (changes: Partial<Input>) => void] {
  const name = `compare ${useMemory().key}`;
  const storage = browserStorage('sessionStorage');
  const [input, setInput] = useState<Input>(
    () => JSON.parse(storage?.getItem(name) ?? 'null') ?? { text: '', direction: 'forward' },
  );
  function change(changes: Partial<Input>): void {
    const changed = { ...input, ...changes };
    setInput(changed);
    try {
      storage?.setItem(name, JSON.stringify(changed));
    } catch {
      // Too long to keep. An older text must not come back in its place.
      storage?.removeItem(name);
    }
  }
  return [input, change];
}
