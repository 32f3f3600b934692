import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import { partnersOf } from '../segmenting/pieces.ts';
import { elementOf } from './markup.ts';

/** A stretch of a string that is translated by itself, and where it starts in the string's text. */
export interface Block {
  source: Segment;
  start: number;
}

/** A string taken apart. `gaps` has what lies before each block, and after the last. */
export interface Blocks {
  blocks: Block[];
  gaps: Segment[];
}

const BLOCK =
  /^(?:p|div|h[1-6]|hr|[uod]l|li|d[td]|table|t[rdh]|t(?:head|body|foot)|caption|blockquote|pre|section|article|aside|header|footer|nav|main|figure|figcaption|details|summary|option|title|head|body|html|qt)$/;
/** The bar between the plural forms of Vue and Laravel, with the count or range that may lead a form. */
const BAR = /(?:^|\|) ?(?:\{\d{1,9}\}|[[\]](?:\d{1,9}|\*), ?(?:\d{1,9}|\*|Inf)[[\]])(?= \S)|\|/g;

/** The forms of `one file | {count} files` and `apple|apples`. The bars of `[on|off]` and `ls | wc` part no forms. */
export function barredForms(text: string): string[] {
  const forms = text.split('|');
  if (forms.length < 2 || forms.length > 6 || /\n|(?<!\w)\|[\w-]+\|(?!\w)/.test(text)) return [];
  const stemsOf = (form: string): string[] => form.toLowerCase().match(/(?<!\p{L})\p{L}{3}/gu) ?? [];
  const last = new Set(stemsOf(forms[forms.length - 1]));
  const isClosed = (form: string): boolean => form.split(/[[({<]/).length === form.split(/[\])}>]/).length;
  const areAlike =
    forms.slice(0, -1).some((form) => stemsOf(form).some((stem) => last.has(stem))) ||
    /\{(?:count|n)\}|:count/.test(text);
  // GLib puts a context before a bar, as in `Burial abbreviation|bur.`
  const isContext = forms[0].length > 2 * forms[forms.length - 1].length;
  return areAlike && !isContext && forms.every((form) => form.trim() !== '' && isClosed(form)) ? forms : [];
}

/** A place in a segment: an offset in its text, and how many of its tags lie before. */
type Place = [at: number, tag: number];

/** A line break ends a block unless the sentence plainly goes on. */
function isBreak(tag: Tag, text: string): boolean {
  if (!tag.code.startsWith('<')) return false;
  if (elementOf(tag) !== 'br') return BLOCK.test(elementOf(tag));
  const [before, after] = [text.slice(Math.max(0, tag.at - 20), tag.at), text.slice(tag.at, tag.at + 20)];
  return /(?:^|[\p{STerm}:])\s*$/u.test(before) || !/^\s*\p{Ll}/u.test(after);
}

/** Cuts at the tags of blocks, and between plural forms. A block has no space at its edges, and no tags that only wrap it. */
export function blocksOf(segment: Segment): Blocks {
  const { text, tags } = segment;
  const cuts: [Place, Place][] = [];
  let next = 0;
  const cutTagsTo = (end: number): void => {
    for (; tags[next]?.at <= end; next++) {
      const { at } = tags[next];
      if (isBreak(tags[next], text))
        cuts.push([
          [at, next],
          [at, next + 1],
        ]);
    }
  };
  for (const { 0: bar, index } of barredForms(text).length > 0 ? text.matchAll(BAR) : []) {
    cutTagsTo(index);
    const end = tags[next]?.at < index + bar.length ? tags[next].at : index + bar.length;
    cuts.push([
      [index, next],
      [end, next],
    ]);
  }
  cutTagsTo(text.length);

  const slice = ([start, first]: Place, [end, last]: Place): Segment => ({
    text: text.slice(start, end),
    tags: tags.slice(first, last).map((tag) => ({ ...tag, at: tag.at - start })),
  });
  const partners = partnersOf(tags);
  const found: Blocks = { blocks: [], gaps: [] };
  const finish: Place = [text.length, tags.length];
  let [from, done]: Place[] = [
    [0, 0],
    [0, 0],
  ];
  for (const [to, after] of [...cuts, [finish, finish]]) {
    const [start, end] = core(segment, partners, from, to);
    from = after;
    if (start[0] >= end[0]) continue;
    found.gaps.push(slice(done, start));
    found.blocks.push({ source: slice(start, end), start: start[0] });
    done = end;
  }
  found.gaps.push(slice(done, finish));
  return found;
}

/** A standalone tag at an edge stays, since it may stand for a word. */
function core({ text, tags }: Segment, partners: number[], [start, first]: Place, [end, last]: Place): Place[] {
  const isStray = (tag: number): boolean =>
    tags[tag].kind !== 'empty' && (partners[tag] < first || partners[tag] >= last);
  for (;;) {
    while (start < (first < last ? tags[first].at : end) && /\s/.test(text[start])) start++;
    while (end > (first < last ? tags[last - 1].at : start) && /\s/.test(text[end - 1])) end--;
    const [leads, trails] = [first < last && tags[first].at === start, first < last && tags[last - 1].at === end];
    if (leads && trails && partners[first] === last - 1) [first, last] = [first + 1, last - 1];
    else if (leads && isStray(first)) first++;
    else if (trails && isStray(last - 1)) last--;
    else
      return [
        [start, first],
        [end, last],
      ];
  }
}

/** Each gap, and after it the translation of its block. */
export function interleaved<Part>(gaps: readonly Part[], translations: readonly Part[]): Part[] {
  return gaps.flatMap((gap, at) => (at < translations.length ? [gap, translations[at]] : [gap]));
}

/** One after another, with all their tags. */
export function joined(parts: readonly Segment[]): Segment {
  const whole: Segment = { text: '', tags: [] };
  for (const { text, tags } of parts) {
    for (const tag of tags) whole.tags.push({ ...tag, at: whole.text.length + tag.at });
    whole.text += text;
  }
  return whole;
}
