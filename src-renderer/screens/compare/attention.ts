import { createContext, use, useEffect, useRef, useState } from 'react';
import type { Segment } from '../../../src-shared/segment.ts';
import type { EngineName, Span } from '../../../src-shared/suggestion.ts';

/** An engine's translation of a line, or one piece of it. */
export interface Place {
  line: number;
  engine: EngineName;
  piece?: { index: number; sourceStart?: number };
}

export type Tab = 'why' | 'alternatives' | 'score';

export interface Correction {
  line: number;
  /** By default the translation of the reference engine. */
  draft?: Segment;
}

/** What the user is looking at and working on. */
export interface Attention {
  shown?: Place;
  tab: Tab;
  correction?: Correction;
  /** The id of the example being edited. */
  editing?: number;
  /** Shows a place until another is chosen. */
  choose(place: Place, tab?: Tab): void;
  /** Shows the place under the pointer. When the pointer leaves, a chosen place comes back. */
  point(place: Place | undefined): void;
  showTab(tab: Tab): void;
  correct(correction: Correction | undefined): void;
  edit(id: number | undefined): void;
  clear(): void;
}

/** Long enough for the pointer to cross other pieces on its way to the examples. */
const DWELL_MS = 110;

export function useAttentionState(): Attention {
  const [chosen, setChosen] = useState<Place>();
  const [pointed, setPointed] = useState<Place>();
  const [tab, showTab] = useState<Tab>('why');
  const [correction, correct] = useState<Correction>();
  const [editing, edit] = useState<number>();
  const dwell = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(dwell.current), []);

  function settleOn(place: Place | undefined): void {
    clearTimeout(dwell.current);
    setChosen(place);
    setPointed(undefined);
    edit(undefined);
  }

  return {
    shown: pointed ?? chosen,
    tab,
    correction,
    editing,
    showTab,
    correct,
    edit,
    clear: () => settleOn(undefined),
    choose(place, wantedTab = 'why') {
      settleOn(place);
      showTab(wantedTab);
    },
    point(place) {
      clearTimeout(dwell.current);
      if (editing === undefined && (place || chosen)) dwell.current = setTimeout(() => setPointed(place), DWELL_MS);
    },
  };
}

export const AttentionContext = createContext<Attention | undefined>(undefined);

export function useAttention(): Attention {
  return use(AttentionContext) as Attention;
}

/** Where a piece is among the spans. If an edit has cut them anew, it is the piece for the same source words. */
export function findPiece(spans: Span[], piece: Place['piece']): number {
  if (!piece) return -1;
  const { index, sourceStart } = piece;
  if (spans[index] && spans[index].source[0]?.start === sourceStart) return index;
  return spans.findIndex(({ source }) =>
    source.some(({ start, end }) => sourceStart !== undefined && start <= sourceStart && sourceStart < end),
  );
}
