// What the segments of one version of a document take over from those of another.

import { type Range, type Segment, sameSegment } from '../../../src-shared/segment.ts';
import { changedAsides, lengthInFile } from '../../../src-shared/segment-change.ts';
import { isBlank, isConfirmed, repetitionKey } from '../../../src-shared/translation-job.ts';
import { groupBy } from '../../engine/base/grouping.ts';
import { pluralFormOf, stepsOf } from '../../engine/text/messages/forms.ts';
import { numbered, tagName } from '../../engine/text/segmenting/numbering.ts';
import { cutUnit } from '../../engine/text/segmenting/pieces.ts';
import { freshState, isOwnTranslation } from '../../memory/documents/cutting.ts';
import type { Version } from '../../store/job-versions.ts';
import { type CutSegment, printOf, type StoredSegment } from '../../store/segment-rows.ts';
import { type Item, Pairs, pairChanged, pairSame } from './pairing.ts';

/** A segment of the version that comes into use. */
export interface Heir {
  segment: Omit<StoredSegment, 'id' | 'document'>;
  /** The segment of the version that is left, if that has the same source. */
  same?: StoredSegment;
  /** The one whose source was changed into this. */
  former?: StoredSegment;
  /** When a kept version comes back: the segment as it was kept. */
  kept?: StoredSegment;
}

export interface NewVersion {
  units: Segment[];
  segments: CutSegment[];
}

export interface Habits {
  /** How a paragraph is cut where the translator has not split or joined it. */
  sentencesOf(unit: Segment): Range[];
  /** Whether the old version's file, and not the translator, locked a segment. */
  isLockedByFile(segment: StoredSegment): boolean;
}

/** Versions are compared by what their files say, whatever the translator has corrected. */
const inFile = ({ source, original = source }: CutSegment): Segment => original;

/** Whether one's file has the very text to which the translator corrected the other. */
function isMended(a: CutSegment, b: CutSegment): boolean {
  const has = (one: CutSegment, other: CutSegment): boolean =>
    !!other.original && sameSegment(inFile(one), other.source);
  return has(a, b) || has(b, a);
}

export const rangeOf = (segment: CutSegment): Range => ({
  start: segment.start,
  end: segment.start + lengthInFile(segment),
});

/** Each plural form of a message has a translation of its own, even where their sources are alike. */
function itemOf(source: Segment, key?: string): Item {
  const form = key ? stepsOf(key).map(({ selector }) => selector) + pluralFormOf(key) : '';
  return { key, print: `${form}\0${repetitionKey(source)}` };
}

/** `like` gives the segments what the file says of their unit. */
function cutAt(unit: Segment, ranges: Range[], like: CutSegment): CutSegment[] {
  return cutUnit(unit, ranges).pieces.map(({ start, source }) => ({
    ...like,
    start,
    original: undefined,
    ...freshState(numbered(source)),
  }));
}

/** The tags whose codes differ between two equal sources take the new ones. */
function recoded(target: Segment, from: Segment, to: Segment): Segment {
  const codes = new Map(
    from.tags.flatMap((tag, at) => (tag.code === to.tags[at].code ? [] : [[tagName(tag), to.tags[at].code]])),
  );
  if (codes.size === 0) return target;
  return { ...target, tags: target.tags.map((tag) => ({ ...tag, code: codes.get(tagName(tag)) ?? tag.code })) };
}

/** The segment with all that was done to `old`, which has the same source. */
function withWork(segment: CutSegment, old: StoredSegment): Heir['segment'] {
  const { words, status, origin, match, locked, note, asides, flag, filledFrom } = old;
  const [source, target] = [old.source, old.target].map((side) => recoded(side, old.source, segment.source));
  const original = sameSegment(source, inFile(segment)) ? undefined : inFile(segment);
  return { ...segment, source, original, words, target, status, origin, match, locked, note, asides, flag, filledFrom };
}

/** A stretch of whole sentences that the translator has split or joined. */
interface OwnCut {
  text: string;
  /** From the start of the text. */
  ranges: Range[];
}

/** By the text of their first sentence. */
function ownCutsIn(unit: Segment, segments: StoredSegment[], usual: Range[]): [string, OwnCut][] {
  const ends = new Set(usual.map(({ end }) => end));
  const sentenceAt = new Map(usual.map(({ start, end }) => [start, unit.text.slice(start, end)]));
  const cuts: [string, OwnCut][] = [];
  let run: Range[] = [];
  for (const range of segments.map(rangeOf)) {
    run.push(range);
    if (!ends.has(range.end)) continue;
    const { start } = run[0];
    const [text, first] = [unit.text.slice(start, range.end), sentenceAt.get(start)];
    const ranges = run.map((one) => ({ start: one.start - start, end: one.end - start }));
    if (first !== undefined && (run.length > 1 || text !== first)) cuts.push([first, { text, ranges }]);
    run = [];
  }
  return cuts;
}

/** A changed paragraph, split and joined as before in the sentences that it has kept. Each of `cuts` is used once. */
function cutAsBefore(unit: Segment, segments: CutSegment[], cuts: Map<string, [string, OwnCut][]>): CutSegment[] {
  const usual = segments.map(rangeOf);
  const ends = new Set(usual.map(({ end }) => end));
  const ranges: Range[] = [];
  for (const [at, { start, end }] of usual.entries()) {
    if (start < (ranges.at(-1)?.end ?? 0)) continue;
    const known = cuts.get(segments[at].source.text) ?? [];
    const place = known.findIndex(([, { text }]) => unit.text.startsWith(text, start) && ends.has(start + text.length));
    const own = place < 0 ? [{ start: 0, end: end - start }] : known.splice(place, 1)[0][1].ranges;
    for (const one of own) ranges.push({ start: start + one.start, end: start + one.end });
  }
  return isSameCut(ranges, usual) ? segments : cutAt(unit, ranges, segments[0]);
}

function isSameCut(a: Range[], b: Range[]): boolean {
  return a.length === b.length && a.every(({ start, end }, at) => start === b[at].start && end === b[at].end);
}

/** The new version's segments as the translator would have cut them, paired with the old ones that are the same. */
function align(old: Version, next: NewVersion, habits: Habits): { segments: CutSegment[]; pairs: Pairs } {
  const olds = [...groupBy(old.segments, ({ unit }) => unit).values()];
  const news = [...groupBy(next.segments, ({ unit }) => unit).values()];
  const itemsOf = (units: Segment[], groups: CutSegment[][]): Item[] =>
    groups.map(([{ unit, key, whole }]) => {
      const item = itemOf(numbered(units[unit]), key);
      return { key, print: `${whole ? 'whole' : ''}${item.print}` };
    });
  const units = pairSame(itemsOf(old.units, olds), itemsOf(next.units, news));

  const changed = olds.filter(([{ whole }], at) => !whole && !units.newOf.has(at));
  const cuts = groupBy(
    changed.flatMap((own) => ownCutsIn(old.units[own[0].unit], own, habits.sentencesOf(old.units[own[0].unit]))),
    ([first]) => first,
  );
  const places = new Map(old.segments.map((segment, at) => [segment, at]));
  const [segments, pairs]: [CutSegment[], Pairs] = [[], new Pairs()];
  for (const [at, usual] of news.entries()) {
    const [unit, twins] = [next.units[usual[0].unit], olds[units.oldOf.get(at) ?? -1]];
    const ranges = twins?.map(rangeOf);
    let own = usual;
    if (!usual[0].whole && !twins) own = cutAsBefore(unit, usual, cuts);
    else if (!usual[0].whole && !isSameCut(ranges, usual.map(rangeOf))) own = cutAt(unit, ranges, usual[0]);
    for (const [rank, segment] of own.entries()) {
      // A paragraph that was paired by its order alone leaves its sentences to their own neighbours.
      const isTwin = twins && !units.guessed.has(at) && sameSegment(inFile(twins[rank]), segment.source);
      if (isTwin) pairs.add(places.get(twins[rank]) as number, segments.length);
      segments.push(segment);
    }
  }
  const [before, after] = [old.segments, segments].map((all) => all.map((one) => itemOf(inFile(one), one.key)));
  pairSame(before, after, pairs);
  // The client may have mended a typo just as the translator did.
  const corrected = old.segments.map(({ original, source, key }, at) => (original ? itemOf(source, key) : before[at]));
  if (old.segments.some(({ original }) => original)) pairSame(corrected, after, pairs);
  return { segments, pairs };
}

const holdsTranslation = (segment: CutSegment): boolean => !isBlank(segment.target) && !isOwnTranslation(segment);

function statePrint({ status, locked, target, asides }: CutSegment): string {
  return `${status} ${locked} ${printOf(target)} ${asides?.length ?? 0}`;
}

/** What a new version takes over from the one in use. */
export function inherit(old: Version, next: NewVersion, habits: Habits): Heir[] {
  const { segments, pairs } = align(old, next, habits);
  const textsOf = (all: CutSegment[]): { text: string; key?: string }[] =>
    all.map(({ source: { text }, key }) => ({ text, key }));
  const formers = pairChanged(textsOf(old.segments), textsOf(segments), pairs);
  const taught = new Set(old.ties.lessons.map(({ unit, start }) => `${unit} ${start}`));
  const known = new Set(old.ties.origins.map(({ unit, start, target }) => `${unit} ${start} ${target}`));
  const translations = new Map<string, Set<string>>();
  for (const { source, target } of pairs.guessed.size > 0 ? old.segments : []) {
    const key = repetitionKey(source);
    translations.set(key, (translations.get(key) ?? new Set<string>()).add(repetitionKey(target)));
  }

  function unchanged(fresh: CutSegment, same: StoredSegment, isGuessed: boolean): Heir['segment'] {
    const { source, target } = same;
    const locked = fresh.locked || (same.locked && !habits.isLockedByFile(same));
    const segment = { ...withWork(fresh, same), locked, earlier: isConfirmed(same) ? undefined : same.earlier };
    if (holdsTranslation(fresh) && !sameSegment(fresh.target, target)) {
      // A bilingual file brings a translation. It gives way to the translator's, and is set aside unless it is an old one.
      const place = `${same.unit} ${same.start}`;
      const isUntouched = !holdsTranslation(same) || (same.origin === 'file' && !taught.has(place));
      if (isUntouched) return { ...fresh, locked, note: same.note, asides: same.asides };
      if (known.has(`${place} ${printOf(fresh.target)}`)) return segment;
      return {
        ...segment,
        asides: changedAsides(same.asides, { keep: [{ source: source.text, target: fresh.target }] }),
      };
    }
    const isDoubtful = isGuessed && holdsTranslation(same) && (translations.get(repetitionKey(source))?.size ?? 0) > 1;
    return isDoubtful ? { ...segment, status: 'draft', changed: true, earlier: { source, target } } : segment;
  }

  const passedOn = new Set<StoredSegment>();
  return segments.map((fresh, at): Heir => {
    const same = old.segments[pairs.oldOf.get(at) ?? -1];
    if (same) {
      const segment = unchanged(fresh, same, pairs.guessed.has(at));
      const isAsItWas =
        segment.status === same.status && segment.locked === same.locked && segment.asides === same.asides;
      if (!isAsItWas || !sameSegment(segment.target, same.target)) segment.imposed = statePrint(segment);
      return { segment, same };
    }
    const former = old.segments[formers.get(at) ?? -1];
    if (!former) return { segment: { ...fresh, changed: true } };
    const { source, target, note, asides } = former;
    // A change that nobody has translated yet leaves the last translation as the one to offer.
    const earlier = isBlank(target) && former.earlier ? former.earlier : { source, target };
    const segment = { ...fresh, changed: true as const, earlier, ...(!passedOn.has(former) && { note, asides }) };
    passedOn.add(former);
    return { segment, former };
  });
}

/**
 * A kept version as it comes back: as it was left, with the work that has since been done on what it shares with the
 * version in use. `successorOf` gives the id that one of its segments has there, if its source is unchanged.
 */
export function inheritBack(now: Version, kept: Version, successorOf: (id: number) => number | undefined): Heir[] {
  const byId = new Map(now.segments.map((segment) => [segment.id, segment]));
  const places = new Map(now.segments.map((segment, at) => [segment, at]));
  const heirs: Heir[] = [];
  const taken = new Set<StoredSegment>();
  for (const [index, own] of groupBy(kept.segments, ({ unit }) => unit)) {
    const unit = kept.units[index];
    const parts: { like: StoredSegment; range: Range; same?: StoredSegment }[] = [];
    const ends = new Set(own.map((segment) => rangeOf(segment).end));

    /** The segments from the successor on that hold the same text, up to a place where both versions cut. */
    function recutRun(like: StoredSegment): typeof parts {
      const first = byId.get(successorOf(like.id) ?? 0);
      if (first && !taken.has(first) && isMended(first, like)) return [{ like, same: first, range: rangeOf(like) }];
      const run: typeof parts = [];
      for (let at = (first && places.get(first)) ?? Infinity; now.segments[at] && first; at++) {
        const same = now.segments[at];
        const start = like.start + same.start - first.start;
        const isThere = same.unit === first.unit && !taken.has(same) && unit.text.startsWith(inFile(same).text, start);
        if (!isThere) break;
        const end = start + lengthInFile(same);
        run.push({ like, same, range: { start, end } });
        if (ends.has(end)) return run;
      }
      return [];
    }

    for (const like of own) {
      if (like.start < (parts.at(-1)?.range.end ?? 0)) continue;
      const run = recutRun(like);
      for (const part of run.length > 0 ? run : [{ like, range: rangeOf(like), same: undefined }]) {
        parts.push(part);
        if (part.same) taken.add(part.same);
      }
    }
    const ranges = parts.map(({ range }) => range);
    const cut = isSameCut(ranges, own.map(rangeOf)) ? own : cutAt(unit, ranges, own[0]);
    for (const [rank, { like, same, range }] of parts.entries()) {
      const isAsKept = isSameCut([range], [rangeOf(like)]);
      const base = isAsKept ? like : { ...cut[rank], changed: like.changed, earlier: like.earlier };
      const isSame = same && (sameSegment(inFile(same), inFile(base)) || isMended(same, base));
      const first = range.start === like.start ? like : undefined;
      if (!isSame) heirs.push({ segment: base, kept: first });
      else {
        const isWorked = !isAsKept || !same.imposed || same.imposed !== statePrint(same);
        heirs.push({ segment: isWorked ? withWork(base, same) : { ...base, note: same.note }, same, kept: first });
      }
    }
  }
  return heirs;
}
