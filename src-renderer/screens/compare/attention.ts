import { createContext, use, useEffect, useRef, useState } from 'react';
import type { Segment } from '../../../src-shared/segment.ts';
import type { EngineName } from '../../../src-shared/suggestion.ts';
import { DWELL_MS, type PiecePlace } from '../../components/provenance/piece-place.ts';
import type { Line } from './lines.ts';

/** An engine's translation of a line, or one piece of it. */
export interface Place {
  line: number;
  engine: EngineName;
  piece?: PiecePlace;
}

export type Tab = 'why' | 'alternatives' | 'score';

export interface Correction {
  /** Its number only tells equal lines apart. */
  line: Line;
  /** By default the translation of the reference engine. */
  draft?: Segment;
}

/** What the user is looking at and working on. */
export interface Attention {
  shown?: Place;
  tab: Tab;
  /** The one that was opened last. */
  correction?: Correction;
  /** The user has gone back to the text to translate, from which a correction that moves must not take the focus. */
  isWriting: boolean;
  /** The id of the example being edited. */
  editing?: number;
  /** Shows a place until another is chosen. */
  choose(place: Place, tab?: Tab): void;
  /** Shows the place under the pointer. When the pointer leaves, a chosen place comes back. */
  point(place: Place | undefined): void;
  showTab(tab: Tab): void;
  correct(correction: Correction | undefined): void;
  endCorrection(sentence: string): void;
  write(): void;
  edit(id: number | undefined): void;
  clear(): void;
}

export function useAttentionState(): Attention {
  const [chosen, setChosen] = useState<Place>();
  const [pointed, setPointed] = useState<Place>();
  const [tab, showTab] = useState<Tab>('why');
  const [correction, setCorrection] = useState<Correction>();
  const [isWriting, setWriting] = useState(false);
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
    isWriting,
    correct(opened) {
      setCorrection(opened);
      setWriting(false);
    },
    endCorrection: (sentence) => setCorrection((current) => (current?.line.text === sentence ? undefined : current)),
    write: () => setWriting(true),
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
