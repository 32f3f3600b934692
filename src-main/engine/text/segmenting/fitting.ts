import type { DateOrder } from '../../../../src-shared/import.ts';
import type { JobMatch } from '../../../../src-shared/job-match.ts';
import type { LanguagePair, Pair } from '../../../../src-shared/memory.ts';
import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import { localesOf } from '../quantities/locale.ts';
import { type Change, changedQuantities, isBareQuantity, localising } from '../quantities/pairs.ts';
import { isPlaceable, rangeOf, type Token, tokenise } from '../tokens.ts';
import { tagName } from './numbering.ts';

/**
 * A match's target made to fit `source`: with that segment's own tags, quantities and placeholders. `tags` are where
 * they stand in the unchanged target, and `dateOrder` is what the dates of the segment's document show.
 */
export function fitted(
  source: Segment,
  match: Pair,
  languages: LanguagePair,
  { tags = mappedTags(source, match), dateOrder }: { tags?: Tag[]; dateOrder?: DateOrder } = {},
): Pick<JobMatch, 'insert' | 'adjusted'> {
  const { text } = match.target;
  if (source.text === match.source.text) return { insert: { text, tags }, adjusted: [] };
  const quantities = changedQuantities(source, match, localesOf(languages), dateOrder);
  const isApart = ({ start, end }: Change): boolean => quantities.every((one) => one.end <= start || end <= one.start);
  const changes = [...quantities, ...changedValues(source, match).filter(isApart)].sort((a, b) => a.start - b.start);
  return {
    insert: changed({ text, tags }, changes),
    adjusted: changes.map(({ start, end, now }) => ({ was: text.slice(start, end), now })),
  };
}

/** A segment that is only a quantity, written in the target language's way. Undefined for any other. */
export function localised(source: Segment, languages: LanguagePair, dateOrder?: DateOrder): Segment | undefined {
  const locales = localesOf(languages);
  return isBareQuantity(source, locales.source) ? changed(source, localising(source, locales, dateOrder)) : undefined;
}

/** The changes come in order, and do not overlap. */
function changed({ text, tags }: Segment, changes: Change[]): Segment {
  const moved = ({ kind, at }: Tag): number =>
    changes.reduce((to, { start, end, now }) => {
      if (at >= end) return to + now.length - (end - start);
      // A tag inside what is replaced goes to its edge, so that a pair holds the whole value.
      return at > start ? to - (at - start) + (kind === 'open' ? 0 : now.length) : to;
    }, at);
  return {
    text: changes.reduceRight((whole, { start, end, now }) => whole.slice(0, start) + now + whole.slice(end), text),
    tags: tags.map((tag) => ({ ...tag, at: moved(tag) })),
  };
}

/** The example's first pair of tags stands for the segment's first pair, and so on, and likewise standalone tags. */
function mappedTags(source: Segment, match: Pair): Tag[] {
  const own = new Map(source.tags.map((tag) => [tagName(tag), tag]));
  const ids = new Map<string, number>();
  for (const kind of ['close', 'open', 'empty'] as const) {
    const [theirs, ours] = [match.source, source].map(({ tags }) => tags.filter((tag) => tag.kind === kind));
    theirs.slice(0, ours.length).forEach(({ id }, rank) => {
      ids.set(tagName({ kind, id }), ours[rank].id);
    });
  }
  // A closing tag follows its opening tag. Only one without it goes by its own rank.
  const opened = new Set(match.source.tags.filter(({ kind }) => kind === 'open').map(({ id }) => id));
  return match.target.tags.flatMap(({ kind, id, at }) => {
    const twin = ids.get(tagName({ kind: kind === 'close' && opened.has(id) ? 'open' : kind, id }));
    const tag = twin === undefined ? undefined : own.get(tagName({ kind, id: twin }));
    return tag ? { ...tag, at } : [];
  });
}

/** The target's codes, addresses and placeholders that stand for one that differs in `source`, in order. Doubtful ones are left alone. */
function changedValues(source: Segment, match: Pair): Change[] {
  const [ours, theirs, translated] = [source, match.source, match.target].map((segment) =>
    tokenise(segment).filter(({ kind }) => isPlaceable(kind) && kind !== 'tag' && kind !== 'number'),
  );
  const successors = new Map<Token, Token>();
  for (const kind of new Set(theirs.map((token) => token.kind))) {
    const [was, now] = [theirs, ours].map((tokens) => tokens.filter((token) => token.kind === kind));
    if (was.length === now.length) for (const [rank, token] of was.entries()) successors.set(token, now[rank]);
  }
  return translated.flatMap((token) => {
    const [originals, twins] = [theirs, translated].map((all) => all.filter((one) => one.text === token.text));
    const agree = new Set(originals.map((original) => successors.get(original)?.text)).size === 1;
    const was = originals.length === twins.length ? originals[twins.indexOf(token)] : agree && originals[0];
    const now = was && successors.get(was);
    if (!was || !now || now.text === was.text) return [];
    return { ...rangeOf(token), now: now.text };
  });
}
