import type { DateOrder } from '../../src-shared/import.ts';
import { bandOf, CONTEXT_RATE, type JobMatch, LEAST_MATCH, type Penalty } from '../../src-shared/job-match.ts';
import type { Context, Metadata } from '../../src-shared/memory.ts';
import { nearKey } from '../../src-shared/near-duplicates.ts';
import { lenderOf } from '../../src-shared/references.ts';
import { plainSegment, type Segment } from '../../src-shared/segment.ts';
import type { Match } from '../../src-shared/suggestion.ts';
import { type Direction, repetitionKey } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import { matchScore } from '../engine/corpus/fuzzy/match-score.ts';
import { clashesBetween } from '../engine/text/meaning/clashes.ts';
import { pluralFormOf } from '../engine/text/messages/forms.ts';
import { withTranslatedCodes } from '../engine/text/messages/markup.ts';
import { fitted } from '../engine/text/segmenting/fitting.ts';
import type { Ask } from '../memory/engines/calls.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import { citationOf } from '../memory/provenance.ts';
import type { Memory } from '../store/memory.ts';
import { dateOrderFor } from './dates.ts';

/** Sought on top of the matches that are asked for, since penalties reorder them and equal ones are folded. */
const SPARE = 2;
/** The most exact matches that are looked at. */
const MOST_VARIANTS = 500;
const SHOWN = 5;

/** Where matches come from: `ask` sees `memory` in `direction`. */
export interface Matcher {
  memory: Memory;
  ask: Ask;
  direction: Direction;
}

export function matchesForSegment(open: OpenMemory, job: number, id: number): Promise<JobMatch[]> {
  const { store: memory } = open;
  const settings = memory.translationJobs.settings(job);
  const segment = memory.segments.get(job, id);
  const matcher = { memory, ask: open.view(settings).ask, direction: settings.direction };
  return findMatches(
    matcher,
    segment.source,
    memory.segments.context(segment),
    { min: LEAST_MATCH, top: SHOWN },
    dateOrderFor(memory, segment),
  );
}

interface Limits {
  min: number;
  top: number;
}

/** The matches of `rankMatches`, each with what to insert. */
export async function findMatches(
  matcher: Matcher,
  source: Segment,
  context: Context,
  limits: Limits,
  dateOrder?: DateOrder,
): Promise<JobMatch[]> {
  const { memory, ask, direction } = matcher;
  const fit = async (match: Ranked): Promise<JobMatch> => {
    const carried =
      match.source.tags.length < source.tags.length ? await ask('carryTags', source, match.id) : undefined;
    // The example may have been edited since it was found.
    const tags = carried?.text === match.target.text ? carried.tags : undefined;
    const languages = facing(direction, memory.languages);
    return {
      ...withClashes(match, source, languages.source),
      ...fitted(source, match, languages, { tags, dateOrder }),
      tagsPlaced: tags && true,
    };
  };
  const matches = await Promise.all((await rankMatches(matcher, source, context, limits)).map(fit));
  return matches.map((match) => ({ ...match, insert: withTranslatedCodes(match.insert, match) }));
}

/** The match, with the ways in which its source differs in meaning from `source`, if there are any. */
export function withClashes<Found extends Match>(
  match: Found,
  source: Segment,
  language: string,
): Found & Pick<JobMatch, 'clashes'> {
  const clashes = clashesBetween(match.source, source, language);
  return { ...match, clashes: clashes.length > 0 ? clashes : undefined };
}

/** The best `top` matches that score `min` or more after penalties, and beyond those every exact variant. */
export async function rankMatches(
  { memory, ask, direction }: Matcher,
  source: Segment,
  context: Context,
  { min, top }: Limits,
): Promise<Ranked[]> {
  // An exact variant costs the others a point even if it falls short itself.
  const limits = { min: Math.min(min, 99), top: top + SPARE };
  let found = await ask('match', source, limits, context.id);
  if (found[limits.top - 1]?.source.text === source.text)
    found = await ask('match', source, { ...limits, top: MOST_VARIANTS }, context.id);

  const language = facing(direction, memory.languages).source;
  const rated = found.flatMap((match) => rate(memory, source, context, match, language) ?? []);
  const exact = rated.filter(({ rate, penalties }) => rate >= 100 && !penalties.some(({ kind }) => kind === 'form'));
  const variants = (matches: Rated[]): number => new Set(matches.map(({ target }) => target.text)).size;
  // What a reference has casts no doubt on the memory's own translation, nor on that of another reference.
  for (const home of new Set(exact.map(({ id }) => lenderOf(id).reference))) {
    const together = exact.filter(({ id }) => lenderOf(id).reference === home);
    const inContext = variants(together.filter(({ rate }) => rate === CONTEXT_RATE));
    const all = variants(together);
    for (const match of together) {
      if ((match.rate === CONTEXT_RATE ? inContext : all) > 1) match.penalties.push({ kind: 'variants', points: 1 });
    }
  }

  const scored = rated.map((match) => ({ ...match, score: scoreOf(match) }));
  // Nor may a reference's exact match come first for the points that the memory's own has lost.
  const own = scored.filter(({ reference, rate }) => reference === undefined && rate >= 100);
  const ceiling = own.length > 0 ? Math.max(...own.map(({ score }) => score)) : Infinity;
  for (const match of scored) {
    if (match.reference === undefined || match.rate < 100 || match.score <= ceiling) continue;
    match.penalties.push({ kind: 'outranked', points: match.score - ceiling });
    match.score = ceiling;
  }

  const firsts = new Map<string, Rated>();
  return scored
    .sort((a, b) => b.score - a.score || Number(a.id < 0) - Number(b.id < 0) || b.rate - a.rate)
    .filter((match) => {
      if (match.score < min) return false;
      const key = foldingKey(match);
      const first = firsts.get(key);
      if (first) first.alike = (first.alike ?? 0) + 1;
      else firsts.set(key, match);
      return !first;
    })
    .filter(({ rate }, rank) => rank < top || rate >= 100)
    .map((match) => ({ ...match, band: bandOf(match.score) }));
}

type Ranked = Omit<JobMatch, 'insert' | 'adjusted' | 'clashes' | 'tagsPlaced'>;
type Rated = Omit<Ranked, 'band'>;

function scoreOf({ rate, penalties }: Rated): number {
  return penalties.reduce((score, { points }) => Math.min(score, 100) - points, rate);
}

/** Undefined if the example has been deleted meanwhile. */
function rate(memory: Memory, source: Segment, context: Context, match: Match, language: string): Rated | undefined {
  const example = citationOf(memory, match.id);
  if (!example) return undefined;
  const {
    provenance,
    penalties: { collection, reference },
  } = example;
  const withTags = match.score + collection + reference;
  const isTagged = source.tags.length + match.source.tags.length > 0;
  const textRate = isTagged
    ? matchScore(plainSegment(source.text), plainSegment(match.source.text), language)
    : withTags;
  const kinds = ({ tags }: Segment): string => tags.map(({ kind }) => kind).join();
  const penalties: Penalty[] = [];
  if (withTags < textRate || kinds(source) !== kinds(match.source)) penalties.push({ kind: 'formatting', points: 1 });
  if (isOtherForm(example.metadata, context)) penalties.push({ kind: 'form', points: 1 });
  if (isAligned(example.metadata)) penalties.push({ kind: 'aligned', points: 1 });
  if (memory.handwork.isRetracted(match.id)) penalties.push({ kind: 'retracted', points: 1 });
  if (collection > 0) penalties.push({ kind: 'collection', points: collection });
  if (reference > 0) penalties.push({ kind: 'reference', points: reference });
  // A reference's match is never in context, so that it cannot pass the memory's own.
  const { contexts } = provenance.reference === undefined ? example.metadata : {};
  const inContext = textRate === 100 && contexts?.some((stored) => isSameContext(stored, context));
  return { ...match, ...provenance, rate: inContext ? CONTEXT_RATE : textRate, penalties };
}

/** Whether the example was confirmed for other plural forms only, as the Russian `few` is where `many` is wanted. */
function isOtherForm({ contexts = [] }: Metadata, context: Context): boolean {
  const [wanted, forms] = [pluralFormOf(context.id), contexts.map(({ id }) => pluralFormOf(id))];
  return wanted !== '' && forms.length > 0 && forms.every((form) => form !== '' && form !== wanted);
}

/** Tools leave out the neighbour that a document's first or last segment lacks. */
function isSameContext({ id, before, after }: Context, context: Context): boolean {
  if (id !== undefined && id === context.id) return true;
  if (before === undefined && after === undefined) return false;
  return (before ?? '') === context.before && (after ?? '') === context.after;
}

/** Trados marks such pairs by their origin or their author, and memoQ by a property of their own. */
function isAligned({ properties = [], createdBy, changedBy }: Metadata): boolean {
  const marks = ([name, value]: [string, string]): boolean =>
    (/^x-(exempla-)?origin$/i.test(name) && /^align/i.test(value)) || (/^(x-)?aligned$/i.test(name) && value === 'yes');
  return properties.some(marks) || (changedBy ?? createdBy) === 'ALIGN!';
}

/** Matches with one key show as one. Exact ones must be the same to the letter, since each is a choice to make. */
function foldingKey({ source, target, rate }: Rated): string {
  return JSON.stringify(rate >= 100 ? [repetitionKey(source), target.text] : [source, target].map(nearKey));
}
