import { createContext, use } from 'react';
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
