// Holds what the editor offered for a segment against what the user went on to confirm.

import { bandOf, type JobMatch } from '../../src-shared/job-match.ts';
import type { Segment } from '../../src-shared/segment.ts';
import { isConfirmed } from '../../src-shared/translation-job.ts';
import { editDistance } from '../engine/corpus/fuzzy/edit-distance.ts';
import { tokenise } from '../engine/text/tokens.ts';
import type { Memory } from '../store/memory.ts';

export interface Place {
  job: number;
  segment: number;
}

/** Once a segment has been confirmed, it is offered its own translation, which says nothing of the engines. */
function textsFor({ segments, efforts }: Memory, { job, segment: id }: Place): Map<string, string> | undefined {
  const segment = segments.find(job, id);
  if (!segment || isConfirmed(segment) || segments.ties.lesson(segment)) return undefined;
  if (efforts.offered.get(id)?.source !== segment.source.text)
    efforts.offered.set(id, { source: segment.source.text, texts: new Map() });
  return efforts.offered.get(id)?.texts;
}

/** An engine that only handed on an exact match gets no credit for it. */
export function noteOffer(
  memory: Memory,
  place: Place | undefined,
  maker: string,
  offer: { target: Segment; match?: number } | null | undefined,
): void {
  const texts = place && textsFor(memory, place);
  if (offer && offer.match === undefined) texts?.set(maker, offer.target.text);
  else texts?.delete(maker);
}

const BAND = 'match ';

/** Only the best match counts, under its band. */
export function noteMatches(memory: Memory, place: Place, [best]: JobMatch[]): void {
  const texts = textsFor(memory, place);
  for (const maker of texts?.keys() ?? []) if (maker.startsWith(BAND)) texts?.delete(maker);
  if (best) texts?.set(BAND + bandOf(best.score), best.insert.text);
}

/** The share of an offer that needed no edit: 1 less the edits of words and signs, over the length of the longer text. */
export function keptShare(offered: string, confirmed: string): number {
  const [before, after] = [offered, confirmed].map((text) => tokenise({ text, tags: [] }).map((token) => token.text));
  return 1 - editDistance(before, after) / Math.max(1, before.length, after.length);
}

/** For a segment that the user has just confirmed. */
export function recordEffort({ segments, efforts }: Memory, { job, segment: id }: Place): void {
  const [segment, offered] = [segments.find(job, id), efforts.offered.get(id)];
  if (!segment || !isConfirmed(segment) || segment.words === 0 || offered?.source !== segment.source.text) return;
  efforts.record(
    id,
    segment.words,
    Array.from(offered.texts, ([maker, text]) => [maker, keptShare(text, segment.target.text)]),
  );
}
