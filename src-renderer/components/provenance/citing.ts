import { createContext, use, useState } from 'react';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { facing, type MemoryView } from '../../../src-shared/view.ts';
import { useMemory } from '../../api/memory.ts';

/** How a screen cites examples. */
export interface Citing {
  view: MemoryView;
  /** The id of the example being edited. */
  editing?: number;
  edit(id: number | undefined): void;
}

export const CitingContext = createContext<Citing | undefined>(undefined);

/** The languages are those of the view's direction. */
export function useCiting(): Citing & { languages: LanguagePair } {
  const citing = use(CitingContext) as Citing;
  return { ...citing, languages: facing(citing.view.direction, useMemory().languages) };
}

/** The value as it was when the user began to edit an example: a fresh answer might not list it, and drop the edit. */
export function useHeldWhileEditing<Value>(value: Value): Value {
  const isEditing = use(CitingContext)?.editing !== undefined;
  const [held, setHeld] = useState<{ value: Value }>();
  if (isEditing !== (held !== undefined)) setHeld(isEditing ? { value } : undefined);
  return isEditing && held ? held.value : value;
}
