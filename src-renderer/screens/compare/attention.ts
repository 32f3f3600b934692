import { createContext, use, useEffect, useRef, useState } from 'react';
import type { Segment } from '../../../src-shared/segment.ts';
import type { EngineName } from '../../../src-shared/suggestion.ts';
import { DWELL_MS, type PiecePlace } from '../../components/provenance/piece-place.ts';

/** An engine's translation of a line, or one piece of it. */
export interface Place {
  line: number;
  engine: EngineName;
  piece?: PiecePlace;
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
