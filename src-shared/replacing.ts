import { WORD_CHARACTER } from './scripts.ts';
import type { Range, Segment, Tag } from './segment.ts';

/** A stretch of a text, and what takes its place: by default nothing. */
export interface Substitution extends Range {
  becomes?: string;
}

interface Word extends Range {
  /** In lower case. */
  text: string;
}

interface OldWord extends Word {
  /** Neighbours that no tag parts have the same run. */
  run: number;
  /** Higher for a word that more pairs of tags enclose. */
  depth: number;
  /** What stands for it in the new text, if anything does. */
  heir?: Range;
}

/** A word with its hyphens and the apostrophe that ends it, or any other single sign. */
const WORD = new RegExp(`${WORD_CHARACTER}+(?:-${WORD_CHARACTER}+)*['’]?|\\S`, 'gu');

/**
 * The segment after substitutions, which are in order and do not overlap. Every tag is kept, in its order, and stays by
 * its words: where "the <b>red</b> valve" becomes "a blue tap", only "blue" is bold.
 */
export function replaced({ text, tags }: Segment, substitutions: readonly Substitution[]): Segment {
  const moved: Tag[] = [];
  let [result, done] = ['', 0];
  const upcoming = (isDue: (tag: Tag) => boolean): Tag[] => {
    let end = moved.length;
    while (end < tags.length && isDue(tags[end])) end++;
    return tags.slice(moved.length, end);
  };
  const move = (tag: Tag, at: number): unknown => moved.push({ ...tag, at: Math.max(at, moved.at(-1)?.at ?? 0) });
  for (const { start, end, becomes = '' } of substitutions) {
    // Text that is inserted at the edge of a pair stays outside it.
    for (const tag of upcoming(({ kind, at }) => at < start || (at === start && kind !== 'open'))) {
      move(tag, result.length + tag.at - done);
    }
    result += text.slice(done, start);
    const within = upcoming(({ kind, at }) => at < end || (at === end && kind === 'close'));
    const relative = within.map((tag) => ({ ...tag, at: tag.at - start }));
    for (const [i, at] of placesIn(becomes, { text: text.slice(start, end), tags: relative }).entries()) {
      move(within[i], result.length + at);
    }
    result += becomes;
    done = end;
  }
  for (const tag of upcoming(() => true)) move(tag, result.length + tag.at - done);
  return { text: result + text.slice(done), tags: moved };
}

/** Where the texts that substitutions put in stand afterwards. */
export function rangesAfter(substitutions: readonly Substitution[]): Range[] {
  let shift = 0;
  return substitutions.map(({ start, end, becomes = '' }) => {
    const range = { start: start + shift, end: start + shift + becomes.length };
    shift = range.end - end;
    return range;
  });
}

function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    text: word.toLowerCase(),
  }));
}

/** The offsets in `put` for the tags of the text that it replaces. */
function placesIn(put: string, { text, tags }: Segment): number[] {
  const cutting = new Set(tags.flatMap(({ id, at }) => (at > 0 && at < text.length ? id : [])));
  const words = cutting.size > 0 ? formattedWords({ text, tags }) : [];
  if (words.length > 0) findHeirs(words, wordsOf(put));
  return tags.map((tag) => {
    if (!cutting.has(tag.id)) return tag.at === 0 ? 0 : put.length;
    const cut = words.find(({ start, end }) => start < tag.at && tag.at < end);
    if (cut?.heir) {
      const [was, now] = [text.slice(cut.start, cut.end), put.slice(cut.heir.start, cut.heir.end)];
      return cut.heir.start + offsetInWord(tag.kind, tag.at - cut.start, was, now);
    }
    const before = words.findLast(({ end, heir }) => heir && end <= tag.at)?.heir?.end ?? 0;
    const after = words.find(({ start, heir }) => heir && start >= tag.at)?.heir?.start ?? put.length;
    // Across mere spaces a tag keeps its side. Words that are new stay outside its pair.
    const [spaceBefore, spaceAfter] = [text[tag.at - 1], text[tag.at]].map((sign = '') => /\s/.test(sign));
    const keepsSide = spaceBefore !== spaceAfter && (tag.kind === 'empty' || put.slice(before, after).trim() === '');
    return (keepsSide ? spaceBefore : tag.kind === 'open') ? after : before;
  });
}

/** A word of which only a part is formatted counts as formatted. */
function formattedWords({ text, tags }: Segment): OldWord[] {
  let [run, depth] = [0, 0];
  return wordsOf(text).map((word) => {
    for (; tags[run]?.at <= word.start || (tags[run]?.at < word.end && tags[run].kind === 'open'); run++) {
      depth += { open: 1, close: -1, empty: 0 }[tags[run].kind];
    }
    return { ...word, run, depth };
  });
}

/** Words that stay are their own heirs: those that the texts share at either end, and formatted ones wherever they went. */
function findHeirs(old: OldWord[], now: Word[]): void {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  for (; head < shorter && old[head].text === now[head].text; head++) old[head].heir = now[head];
  for (; head + tail < shorter && old[old.length - 1 - tail].text === now[now.length - 1 - tail].text; tail++) {
    old[old.length - 1 - tail].heir = now[now.length - 1 - tail];
  }
  const [gone, come] = [old.slice(head, old.length - tail), now.slice(head, now.length - tail)];
  const runs: OldWord[][] = [];
  for (const [i, word] of gone.entries()) {
    if (word.run === gone[i - 1]?.run) runs[runs.length - 1].push(word);
    else runs.push([word]);
  }
  const plainestFirst = runs.toReversed().sort((a, b) => a[0].depth - b[0].depth);
  for (const run of plainestFirst.toReversed()) {
    const at = come.findIndex((_, from) => run.every(({ text }, i) => text === come[from + i]?.text));
    if (at < 0) continue;
    const first = gone.indexOf(run[0]);
    for (const [i, word] of run.entries()) word.heir = come[at + i];
    findHeirs(gone.slice(0, first), come.slice(0, at));
    findHeirs(gone.slice(first + run.length), come.slice(at + run.length));
    return;
  }
  // The others follow in order. The plainest runs grow or shrink, so that the formatted ones keep their number of words.
  const sizes = new Map<OldWord[], number>();
  let surplus = come.length - gone.length;
  for (const run of plainestFirst) {
    const size = Math.max(0, run.length + surplus);
    sizes.set(run, size);
    surplus -= size - run.length;
  }
  for (const run of runs) {
    const heirs = come.splice(0, sizes.get(run));
    for (const [i, word] of run.slice(0, heirs.length).entries()) {
      word.heir = { start: heirs[i].start, end: heirs[i === run.length - 1 ? heirs.length - 1 : i].end };
    }
  }
}

/** A tag inside a word stays by the letters that the word keeps. Else no more letters are formatted than before. */
function offsetInWord(kind: Tag['kind'], offset: number, was: string, now: string): number {
  const fromEnd = Math.max(0, now.length - (was.length - offset));
  if (now.startsWith(was.slice(0, offset))) return offset;
  if (now.endsWith(was.slice(offset))) return fromEnd;
  const place = kind === 'open' ? fromEnd : Math.min(offset, now.length);
  // A character must not be parted from its second half, nor from its accent.
  return place + (/^(?:[\udc00-\udfff]|\p{M})*/u.exec(now.slice(place))?.[0].length ?? 0);
}
