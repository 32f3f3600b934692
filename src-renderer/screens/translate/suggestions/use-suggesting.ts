import { createContext, use, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { Span } from '../../../../src-shared/suggestion.ts';
import { usePreference } from '../../../api/preferences.ts';
import { DWELL_MS, findPiece, type PiecePlace } from '../../../components/provenance/piece-place.ts';
import { toNotation } from '../../../text/tag-notation.ts';
import { type SourceOf, useActiveSource, useEditor, useSelected } from '../editor/context.ts';
import { nextToDo } from '../editor/state/confirming.ts';
import type { Session } from '../editor/state/session.ts';
import { Lane } from './lane.ts';
import { type Composed, isExact, type Offer, offersFrom, placeOfOutside, provenanceOf } from './offers.ts';
import { type Answered, useAnswers } from './use-answers.ts';
import { type OutsideOffer, useOutsideOffer } from './use-outside-offer.ts';

/** A piece of the offer with this key. */
export interface Place {
  offer: string;
  piece: PiecePlace;
}

/** What the user has done in the panel. It is forgotten on moving to another segment. */
interface Attention {
  segment: SourceOf['source'];
  chosen?: Place;
  pointed?: Place;
  editing?: number;
  /** Whether the examples behind the matches have been asked for. */
  citesMatches?: boolean;
  /** Offers in which a piece was swapped, by the notation of what they were before. */
  swaps?: Record<string, Composed>;
}

export interface Suggesting extends Answered, Pick<Attention, 'chosen' | 'editing' | 'citesMatches'> {
  segment: SourceOf;
  offers: Offer[];
  outside: OutsideOffer;
  lane: Lane;
  /** The piece under the pointer, or else the chosen one. */
  shown?: Place;
  /** Without a place, it closes the explanation. */
  choose(place: Place | undefined): void;
  citeMatches(): void;
  point(place: Place | undefined): void;
  edit(example: number | undefined): void;
  swap(offer: Offer, composed: Composed): void;
}

export const SuggestingContext = createContext<Suggesting | undefined>(undefined);

export function useSuggesting(): Suggesting {
  return use(SuggestingContext) as Suggesting;
}

/** Where confirming leads, and where the down arrow does. */
function useAhead(): SourceOf[] {
  const { job, session } = useEditor();
  const shown = useSelected(({ segments }) => segments.shown);
  const activeId = useSelected(({ activeId }) => activeId);
  return useMemo(() => {
    const ids = new Set([nextToDo(session, job.settings.propagate), shown[session.segments.rowOf(activeId) + 1]]);
    return [...ids].flatMap((id) => (id === undefined || id === activeId ? [] : session.segments.get(id)));
  }, [session, job, shown, activeId]);
}

export function useSuggestingState(): Suggesting {
  const { session } = useEditor();
  const segment = useActiveSource();
  const [engines] = usePreference('editorEngines');
  const [lane] = useState(() => new Lane());
  const answered = useAnswers(segment, useAhead(), lane);
  const outside = useOutsideOffer(segment, answered);
  const [kept, setKept] = useState<Attention>({ segment: segment.source });
  if (kept.segment !== segment.source) setKept({ segment: segment.source });
  const edit = useCallback((editing: number | undefined) => setKept((now) => ({ ...now, editing })), []);
  const dwell = useRef<ReturnType<typeof setTimeout>>(undefined);

  const exact = answered.hasFreshMatches ? answered.answers.matches?.find(isExact) : undefined;
  useEffect(() => {
    // Walking through what a search found changes nothing.
    if (exact && session.activeId === segment.id && session.wantsFocus && !session.field?.isComposing) {
      session.offer(exact.insert, provenanceOf({ match: exact }));
    }
  }, [session, segment.id, exact]);

  return useMemo(() => {
    const { chosen, pointed, editing, citesMatches, swaps } = kept;
    const attend = (change: Partial<Attention>): void => setKept((now) => ({ ...now, ...change }));
    // Exact matches head the list whatever follows. The rest wait for the leading engines, so that their numbers do not change.
    const { answers, isReady } = answered;
    const originals = offersFrom(isReady ? answers : { matches: answers.matches?.filter(isExact) }, engines);
    const swapName = ({ target }: Offer): string => `was ${toNotation(target)}`;
    const offers = originals.map((offer): Offer => {
      const composed = swaps?.[swapName(offer)];
      return composed ? { ...offer, composed, target: composed.target, match: undefined } : offer;
    });
    if (outside.offer && isReady) offers.splice(placeOfOutside(offers, engines), 0, outside.offer);
    return {
      ...answered,
      outside,
      segment,
      offers,
      lane,
      chosen,
      editing,
      citesMatches,
      shown: pointed ?? chosen,
      choose(place) {
        clearTimeout(dwell.current);
        attend({ chosen: place, pointed: undefined, editing: undefined, citesMatches: false });
      },
      citeMatches() {
        clearTimeout(dwell.current);
        attend({ chosen: undefined, pointed: undefined, citesMatches: true });
      },
      point(place) {
        clearTimeout(dwell.current);
        if (editing !== undefined || !(place || chosen || citesMatches)) return;
        dwell.current = setTimeout(() => attend({ pointed: place }), DWELL_MS);
      },
      edit,
      swap({ key }, composed) {
        const original = originals.find((offer) => offer.key === key);
        if (original) attend({ swaps: { ...swaps, [swapName(original)]: composed } });
      },
    };
  }, [answered, outside, engines, segment, lane, kept, edit]);
}

export function shownSpan({ offers, shown }: Suggesting): Span | undefined {
  const spans = offers.find(({ key }) => key === shown?.offer)?.composed?.spans ?? [];
  return spans[findPiece(spans, shown?.piece)];
}

export function insertOffer(session: Session, offer: Offer): void {
  session.fill(offer.target, provenanceOf(offer));
  session.field?.focus();
}
