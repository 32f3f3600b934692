import { diffArrays } from 'diff';
import type { Range, Segment, Tag } from '../../src-shared/segment.ts';
import { joinRanges, trimRange } from './runs.ts';

export interface Change {
  kind: 'kept' | 'removed' | 'added';
  text: string;
  /** In the old text for what was removed, otherwise in the new. */
  start: number;
}

/** Texts further apart than this many words are shown as wholly replaced, since the cost grows as its square. */
const MAX_EDITS = 600;

/** In characters: about a line of the suggestions. */
const MAX_INLINE = 40;

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** What the segmenter would cut up, though a translator reads it as one: `%s`, `%2$d`, `{0}`, `--force`. */
const PLACEHOLDER = /(%[\d$.]{0,8}\w+|\{\w+\}|--\w[\w-]*)/;

/** An apostrophe ends a word, so that an elision differs alone. */
function cut(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment.split(/(?<=['’])/)).flat();
}

/** Words and signs, each with the spaces before it. */
function words(text: string): string[] {
  const parts = text.split(PLACEHOLDER).flatMap((part, i) => (i % 2 === 1 ? part : cut(part)));
  const result = [''];
  for (const part of parts) {
    if (result[result.length - 1].trim() === '') result[result.length - 1] += part;
    else result.push(part);
  }
  return result;
}

/** The word-by-word changes from `before` to `after`. Spacing alone is no change. */
export function diffWords(before: string, after: string): Change[] {
  const [oldWords, newWords] = [words(before), words(after)];
  const edits = diffArrays(oldWords, newWords, {
    comparator: (a, b) => a.trim() === b.trim(),
    maxEditLength: MAX_EDITS,
  }) ?? [
    { removed: true, added: false, count: oldWords.length },
    { removed: false, added: true, count: newWords.length },
  ];
  const changes: Change[] = [];
  let [oldAt, newAt] = [0, 0];
  for (const { added, removed, count } of edits) {
    const oldText = added ? '' : oldWords.splice(0, count).join('');
    const newText = removed ? '' : newWords.splice(0, count).join('');
    if (removed) changes.push({ kind: 'removed', text: oldText, start: oldAt });
    else changes.push({ kind: added ? 'added' : 'kept', text: newText, start: newAt });
    oldAt += oldText.length;
    newAt += newText.length;
  }
  return changes.filter(({ text }) => text !== '');
}

/** Whether old and new words would be hard to tell apart in one line: they alternate, or a long stretch is replaced. */
export function isTangled(changes: Change[]): boolean {
  const [removed, added] = (['removed', 'added'] as const).map((kind) => changes.filter((each) => each.kind === kind));
  if (removed.length === 0 || added.length === 0) return false;
  return removed.length + added.length > 2 || removed[0].text.length > MAX_INLINE;
}

/** The old text as it was spaced, cut at what `changes` removed. All starts are in the old text. */
export function oldSide(before: string, changes: Change[]): Change[] {
  const side: Change[] = [];
  let done = 0;
  const keepTo = (end: number): unknown => side.push({ kind: 'kept', text: before.slice(done, end), start: done });
  for (const change of changes.filter(({ kind }) => kind === 'removed')) {
    keepTo(change.start);
    side.push(change);
    done = change.start + change.text.length;
  }
  keepTo(before.length);
  return side.filter(({ text }) => text !== '');
}

/** The words of `text` that one of the other texts lacks at that place. */
export function differingRanges(text: string, others: string[]): Range[] {
  const added = others.flatMap((other) => diffWords(other, text)).filter(({ kind }) => kind === 'added');
  return joinRanges(
    text,
    added.map((change) => trimRange(text, { start: change.start, end: change.start + change.text.length })),
  );
}

/** Words that begin with the same letters, so many of them, pass for forms of one word. */
const STEM_LENGTH = 4;

/** The runs of words that `other` has where `text` has nothing, unless `text` has them elsewhere in some form. */
export function missingWords(text: string, other: string): string[] {
  const changes = diffWords(other, text);
  const isReplaced = (at: number): boolean =>
    [changes[at - 1], changes[at + 1]].some((change) => change?.kind === 'added');
  const stemsOf = (run: string): string[] => words(run).map((word) => word.trim().toLowerCase().slice(0, STEM_LENGTH));
  const added = new Set(changes.flatMap(({ kind, text }) => (kind === 'added' ? stemsOf(text) : [])));
  const isMoved = (run: string): boolean => stemsOf(run).every((stem) => added.has(stem));
  return changes.flatMap(({ kind, text }, at) =>
    kind === 'removed' && !isReplaced(at) && !isMoved(text) ? text.trim() : [],
  );
}

/** A part of one of two segments that are compared. */
export interface Stretch {
  place: number;
  part: Segment;
  isChanged: boolean;
}

/** Each of two segments, cut into what the other has too and what it lacks. Spaces and tags count as words do. */
export function exactDifference(before: Segment, after: Segment): [Stretch[], Stretch[]] {
  const [old, now] = [before, after].map(({ text, tags }): (string | Tag)[] => [
    ...tags.flatMap((tag, at) => [...cut(text.slice(tags[at - 1]?.at, tag.at)), tag]),
    ...cut(text.slice(tags.at(-1)?.at)),
  ]);
  const nameOf = (token: string | Tag): string => (typeof token === 'string' ? token : `\0${token.kind}${token.id}`);
  const edits = diffArrays(old.map(nameOf), now.map(nameOf), { maxEditLength: MAX_EDITS }) ?? [
    { removed: true, added: false, count: old.length },
    { removed: false, added: true, count: now.length },
  ];
  function stretches(tokens: (string | Tag)[], absent: 'added' | 'removed'): Stretch[] {
    const own = edits.flatMap((edit, place) =>
      edit[absent] ? [] : { place, tokens: tokens.splice(0, edit.count), differs: edit.added || edit.removed },
    );
    const all: Stretch[] = [];
    for (const [at, { place, tokens, differs }] of own.entries()) {
      // A space that both have is no reason to break a rewritten passage into single words.
      const isJoint = tokens.length === 1 && tokens[0] === ' ' && own[at - 1]?.differs && own[at + 1]?.differs;
      const isChanged = differs || !!isJoint;
      if (all.at(-1)?.isChanged !== isChanged) all.push({ place, part: { text: '', tags: [] }, isChanged });
      const { part } = all[all.length - 1];
      for (const token of tokens) {
        if (typeof token === 'string') part.text += token;
        else part.tags.push({ ...token, at: part.text.length });
      }
    }
    return all;
  }
  return [stretches(old, 'added'), stretches(now, 'removed')];
}

/** The places in a segment that another lacks, down to a single space. */
export function rangesNotIn(segment: Segment, other: Segment): Range[] {
  let end = 0;
  return exactDifference(segment, other)[0].flatMap(({ part, isChanged }) => {
    const start = end;
    end += part.text.length;
    return isChanged ? { start, end } : [];
  });
}
