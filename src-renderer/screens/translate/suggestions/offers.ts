import type { JobMatch } from '../../../../src-shared/job-match.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import type { EditorEngine, Translation } from '../../../../src-shared/suggestion.ts';
import { isBlank, type Provenance } from '../../../../src-shared/translation-job.ts';
import { ENGINES } from '../../../text/engines.ts';
import { toNotation } from '../../../text/tag-notation.ts';
import { follows } from '../editor/target/continuation.ts';

/** What composes translations. */
export type Composer = Exclude<EditorEngine, 'tm' | 'outside'>;

export const MAKERS: Record<EditorEngine, { label: string; summary: string }> = {
  ...ENGINES,
  tm: { label: 'Nearest fuzzy match', summary: 'Matches always show' },
  repair: { label: 'Repaired match', summary: 'That match, with the words that differ translated anew' },
  outside: { label: 'Outside engine', summary: 'Only in a memory that you have given one' },
};

/** The user's engines, with the nearest match last if they do not place it. */
export function withMatch(engines: EditorEngine[]): EditorEngine[] {
  return engines.includes('tm') ? engines : [...engines, 'tm'];
}

export function composersAmong(engines: EditorEngine[]): Composer[] {
  return engines.filter((engine) => engine !== 'tm' && engine !== 'outside');
}

export interface Composed extends Translation {
  confidence: number;
  warnings?: string[];
}

/** What is known for a segment so far. Null says that a composer has nothing to offer. */
export interface Answers extends Partial<Record<Composer, Composed | null>> {
  matches?: JobMatch[];
}

/** One translation in the panel, with all that arrived at it. */
export interface Offer {
  /** Names its first maker, so it lasts through a change to the memory. */
  key: string;
  target: Segment;
  match?: JobMatch;
  composers: Composer[];
  /** The first composer's account of it. An exact match needs none. */
  composed?: Composed;
  /** Set on the translation of an outside engine, which has no pieces. */
  outside?: { label: string; warnings?: string[] };
}

export function isExact({ rate }: JobMatch): boolean {
  return rate >= 100;
}

/** Exact matches, then the engines and the nearest fuzzy match in the order given, then the other matches. */
export function offersFrom({ matches = [], ...answers }: Answers, engines: EditorEngine[]): Offer[] {
  const [nearest, ...further] = matches.filter((match) => !isExact(match));
  const own = withMatch(engines).filter((engine) => engine !== 'outside');
  const chosen = own.map((engine) => (engine === 'tm' ? nearest : engine));
  const makers = [...matches.filter(isExact), ...chosen, ...further];
  const offers = new Map<string, Offer>();
  for (const maker of makers) {
    const target = typeof maker === 'string' ? answers[maker]?.target : maker?.insert;
    if (!target || isBlank(target)) continue;
    const key = typeof maker === 'string' ? maker : `match ${maker.id}`;
    const offer = offers.get(toNotation(target)) ?? { key, target, composers: [] };
    offers.set(toNotation(target), offer);
    if (typeof maker !== 'string') offer.match ??= maker;
    else if (!offer.match || !isExact(offer.match)) {
      offer.composers.push(maker);
      offer.composed ??= answers[maker] ?? undefined;
    }
  }
  return [...offers.values()];
}

/** Where the outside engine's offer goes. Last in the order, it follows all, so that its lateness changes no number. */
export function placeOfOutside(offers: Offer[], engines: EditorEngine[]): number {
  const later: string[] = engines.slice(engines.indexOf('outside') + 1);
  const makerOf = ({ key, match }: Offer): string => (key.startsWith('match') && match && !isExact(match) ? 'tm' : key);
  const place = offers.findIndex((offer) => later.includes(makerOf(offer)));
  return place < 0 ? offers.length : place;
}

/** What a segment records of the offer that filled it. */
export function provenanceOf({ match }: Pick<Offer, 'match'>): Provenance {
  return match ? { origin: 'match', match: match.score } : { origin: 'machine' };
}

/** The origin of a text that was completed from these offers, or else by the engine. Part of a match is no match. */
export function provenanceOfCompleted(offers: Offer[], text: string): Provenance | undefined {
  const offer = offers.find(({ target }) => follows(target, text));
  return offer?.match && offer.target.text.length > text.length ? undefined : provenanceOf(offer ?? {});
}
