import type { JobMatch } from '../../../../src-shared/job-match.ts';
import type { LanguagePair, Pair } from '../../../../src-shared/memory.ts';
import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import { isPlaceable, type Token, tokenise } from '../tokens.ts';
import { tagName } from './numbering.ts';

/**
 * A match's target made to fit `source`: with that segment's own tags, numbers and placeholders. `tags` are where they
 * stand in the unchanged target.
 */
export function fitted(
  source: Segment,
  match: Pair,
  languages: LanguagePair,
  tags = mappedTags(source, match),
): Pick<JobMatch, 'insert' | 'adjusted'> {
  const changes = source.text === match.source.text ? [] : changedValues(source, match, languages);
  const moved = (at: number): number =>
    changes.reduce((to, { token: { start, text }, now }) => {
      if (at >= start + text.length) return to + now.length - text.length;
      return at > start ? to - (at - start) + Math.min(at - start, now.length) : to;
    }, at);
  const text = changes.reduceRight(
    (whole, { token, now }) => whole.slice(0, token.start) + now + whole.slice(token.start + token.text.length),
    match.target.text,
  );
  return {
    insert: { text, tags: tags.map((tag) => ({ ...tag, at: moved(tag.at) })) },
    adjusted: changes.map(({ token, now }) => ({ was: token.text, now })),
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

/** What a placeable has in common with its translation: a number keeps its digits, but not its separators. */
function valueKey({ kind, text }: Token): string {
  return `${kind} ${kind === 'number' ? text.replace(/\D/g, '') : text}`;
}

/** The target's placeables that stand for one that differs in `source`, in order. Doubtful ones are left alone. */
function changedValues(source: Segment, match: Pair, languages: LanguagePair): { token: Token; now: string }[] {
  const [ours, theirs, translated] = [source, match.source, match.target].map((segment) =>
    tokenise(segment).filter(({ kind }) => isPlaceable(kind) && kind !== 'tag'),
  );
  const successors = new Map<Token, Token>();
  for (const kind of new Set(theirs.map((token) => token.kind))) {
    const [was, now] = [theirs, ours].map((tokens) => tokens.filter((token) => token.kind === kind));
    if (was.length === now.length) for (const [rank, token] of was.entries()) successors.set(token, now[rank]);
  }
  return translated.flatMap((token) => {
    const [originals, twins] = [theirs, translated].map((all) =>
      all.filter((one) => valueKey(one) === valueKey(token)),
    );
    const agree = new Set(originals.map((original) => successors.get(original)?.text)).size === 1;
    const was = originals.length === twins.length ? originals[twins.indexOf(token)] : agree && originals[0];
    const now = was && successors.get(was);
    if (!was || !now || now.text === was.text) return [];
    return { token, now: token.kind === 'number' ? localised(now.text, was.text, token.text, languages) : now.text };
  });
}

/** Writes each separator as the example did, and one that the example lacks as the target language does. */
function localised(number: string, was: string, wasWritten: string, languages: LanguagePair): string {
  const separators = (text: string): string[] => text.match(/\D/g) ?? [];
  const [from, to] = [languages.source, languages.target].map((language) =>
    separators(new Intl.NumberFormat(language, { numberingSystem: 'latn' }).format(12_345.6)),
  );
  const [seen, written] = [separators(was), separators(wasWritten)];
  return number.replace(/\D/g, (mark) => {
    if (seen.length === written.length && seen.includes(mark)) return written[seen.indexOf(mark)];
    return to[from.indexOf(mark)] ?? mark;
  });
}
