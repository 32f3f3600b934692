// Markup that is written into a string: HTML, BBCode, and the links of Markdown and Sphinx. The tags that it becomes have ids
// below zero, which tells them from the tags of the file that holds the string.

import type { Pair } from '../../../../src-shared/memory.ts';
import type { Range, Segment, Tag } from '../../../../src-shared/segment.ts';

/** Game engines write a value straight after the name: `<color=red>`. */
const ATTRIBUTES = `(?:[\\s=](?:[^<>"']|"[^"<]{0,2000}"|'[^'<]{0,2000}'){0,2000})?`;
/** What is one tag with all that it holds. */
const SEALED = String.raw`<!--[^]{0,2000}?-->|<(?<sealed>code|script|style|samp)${ATTRIBUTES}>(?:(?!<\k<sealed>)[^]){0,10000}?<\/\k<sealed>>`;
/** react-i18next numbers its elements. */
const ELEMENT = String.raw`<(?<slash>\/?)(?<name>[a-zA-Z][\w:-]{0,40}|\d{1,2})(?<rest>${ATTRIBUTES}\/?)>`;
const CODE_SPAN = "(?<code>``[^`'\n]{1,300}``)";
/** In ICU, two apostrophes are one, and one before a sign of the syntax quotes all up to the next. */
const quoting = (signs: string): string => `(?<doubled>'')|'[${signs}](?:''|[^'])*'?|`;

const SCANNERS = {
  none: new RegExp(`${CODE_SPAN}|${SEALED}|${ELEMENT}`, 'g'),
  select: new RegExp(`${quoting('{}<>')}${SEALED}|${ELEMENT}`, 'g'),
  plural: new RegExp(`${quoting('{}<>#')}${SEALED}|${ELEMENT}`, 'g'),
};

/** Whose rules of quoting hold: none, or those within a branch of an ICU select or plural. */
export type Quoting = keyof typeof SCANNERS;

const bbCode = (name: string): [string, RegExp] => [
  name,
  new RegExp(String.raw`(\[${name}(?:=[^[\]\n]{1,500})?\])(?:(?!\[${name}[=\]])[^]){0,500}?(\[\/${name}\])`, 'dgi'),
];

/** Each has an opening and a closing group. */
const PAIRS = {
  ...Object.fromEntries('b i u s url color size font quote center'.split(' ').map(bbCode)),
  link: /(?<![a-zA-Z\d\]])(!?\[)[^[\]\n]{1,300}(\]\((?:[^\s()]|\([^\s()]{0,100}\)){1,2000}(?: "[^"\n]{0,200}")?\))/dg,
  role: /((?::[a-z][\w-]{0,30}){1,3}:`)[^`<\n]{0,300}[^`<\s]( <[^<>`]{1,2000}>`)/dg,
  reference: /(?<![`:])(`)[^`<\n]{0,300}[^`<\s]( <[^<>`]{1,2000}>`__?)/dg,
  strong: /(?<![*\w/])(\*\*)[^\s*/](?:[^*\n]{0,300}[^\s*/])?(\*\*)(?![*\w])/dg,
};

/** Elements that are markup without a partner too. Any other lone name in angle brackets, such as `<file>`, is text. */
const LONE = /^(?:br|hr|wbr|p|li|ul|ol|dl|dt|dd|tr|td|th|div|span|h[1-6]|b|i|u|em|strong|qt|html)$/;
const MAY_HAVE_MARKUP = /[<`]|\]\(|\*\*|\[\//;

interface Mark extends Range {
  /** `dropped` leaves the text, and makes no tag. */
  kind: Tag['kind'] | 'dropped';
  name?: string;
  /** Whether it is markup even if it finds no partner. */
  stands?: boolean;
  partner?: Mark;
  id?: number;
}

function marksOf(text: string, quotes: Quoting): Mark[] {
  const marks: Mark[] = [];
  for (const { 0: found, index: start, groups = {} } of text.matchAll(SCANNERS[quotes])) {
    const [end, name, { slash, rest }] = [start + found.length, groups.name?.toLowerCase(), groups];
    if (groups.code) continue;
    if (groups.doubled) marks.push({ kind: 'dropped', start, end: end - 1 });
    else if (name === undefined || rest.endsWith('/')) marks.push({ kind: 'empty', start, end });
    else {
      const stands = !!slash || /^\s+[\w:-]+ ?=/.test(rest) || (LONE.test(name) && !rest.trim());
      marks.push({ kind: slash ? 'close' : 'open', start, end, name, stands });
    }
  }
  for (const [name, pattern] of Object.entries(PAIRS))
    for (const { indices = [] } of text.matchAll(pattern))
      for (const [side, kind] of (['open', 'close'] as const).entries()) {
        const [start, end] = indices[side + 1] ?? [0, 0];
        marks.push({ kind, start, end, name: `*${name}` });
      }
  return marks.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Gives partners to the marks that nest, and leaves out those that turn out to be text. */
function paired(marks: Mark[]): Mark[] {
  const open: Mark[] = [];
  const unclosed = new Map<string | undefined, number>();
  const count = ({ name }: Mark, step: number): unknown => unclosed.set(name, (unclosed.get(name) ?? 0) + step);
  for (const mark of marks) {
    if (mark.kind === 'open') count(open[open.push(mark) - 1], 1);
    while (mark.kind === 'close' && !mark.partner && unclosed.get(mark.name)) {
      const [top] = open.splice(-1);
      count(top, -1);
      if (top.name === mark.name) [top.partner, mark.partner] = [mark, top];
    }
  }
  return marks.filter(({ name, partner, stands }) => name === undefined || partner || stands);
}

export interface Marked {
  segment: Segment;
  /** Where a character of the segment stood before the markup was taken out. */
  placeOf(at: number): number;
}

/** The segment with its markup as tags. Markup that has one of the segment's own tags inside it stays text. */
export function readMarkup(given: Segment, quotes: Quoting = 'none'): Marked {
  if (quotes === 'none' && !MAY_HAVE_MARKUP.test(given.text)) return { segment: given, placeOf: (at) => at };
  let [reached, own] = [0, 0];
  const marks = paired(
    marksOf(given.text, quotes).filter(({ start, end }) => {
      while (given.tags[own]?.at <= start) own++;
      if (start < reached || given.tags[own]?.at < end) return false;
      reached = end;
      return true;
    }),
  );
  if (marks.length === 0) return { segment: given, placeOf: (at) => at };

  const segment: Segment = { text: '', tags: [] };
  const shifts: { at: number; by: number }[] = [];
  let [done, next, id] = [0, 0, given.tags.reduce((least, tag) => Math.min(least, tag.id), 0)];
  const copyTo = (end: number): void => {
    for (; given.tags[next]?.at <= end; next++)
      segment.tags.push({ ...given.tags[next], at: segment.text.length + given.tags[next].at - done });
    segment.text += given.text.slice(done, end);
  };
  for (const mark of marks) {
    const { kind, start, end, partner } = mark;
    copyTo(start);
    const at = segment.text.length;
    shifts.push({ at, by: end - at });
    done = end;
    if (kind === 'dropped') continue;
    mark.id = partner?.id ?? --id;
    segment.tags.push({ kind: partner ? kind : 'empty', id: mark.id, at, code: given.text.slice(start, end) });
  }
  copyTo(given.text.length);
  return { segment, placeOf: (at) => at + (shifts.findLast((shift) => shift.at <= at)?.by ?? 0) };
}

/** Whether a tag's code belongs in the string's text. */
export function isMarkup({ id }: Tag): boolean {
  return id < 0;
}

/** A tag that puts `code` into the text when the markup is written. */
export function insertion(code: string, at = 0): Tag {
  return { kind: 'empty', id: -Infinity, at, code };
}

/** The reverse of `readMarkup`. */
export function writeMarkup({ text, tags }: Segment, isWritten: (tag: Tag) => boolean = isMarkup): Segment {
  const written: Segment = { text: '', tags: [] };
  let done = 0;
  for (const tag of tags) {
    written.text += text.slice(done, tag.at);
    done = tag.at;
    if (isWritten(tag)) written.text += tag.code;
    else written.tags.push({ ...tag, at: written.text.length });
  }
  written.text += text.slice(done);
  return written;
}

/** The element that a tag's code opens or closes, in lower case. Of other markup, the sign that it starts with. */
export function elementOf({ code }: Tag): string {
  return /^<\/?([\w:-]+)/.exec(code)?.[1].toLowerCase() ?? code.slice(0, 1);
}

/** Whether `code` is a sound tag of HTML, or the end of a link, of the same sort as `tag`. */
export function canStandFor(code: string, tag: Tag): boolean {
  return (
    /^(?:<[a-zA-Z][^<>]*>|\]\([^\n]*\))$/.test(code) &&
    tag.code[1] !== '/' &&
    elementOf({ ...tag, code }) === elementOf(tag)
  );
}

/** Where an example's translation changed a tag that `insert` has too, as in an address or a title, so does the result. */
export function withTranslatedCodes(insert: Segment, example: Pair): Segment {
  const codes = new Map<string, string>();
  for (const { id, kind, code } of example.target.tags) {
    const twin = example.source.tags.find((tag) => tag.id === id && tag.kind === kind);
    if (twin && twin.code !== code && canStandFor(code, twin)) codes.set(twin.code, code);
  }
  return { text: insert.text, tags: insert.tags.map((tag) => ({ ...tag, code: codes.get(tag.code) ?? tag.code })) };
}

/** Gives a translation's markup the ids of the source's: of the tag that is written alike, or else of the next of its name. */
export function withIdsOf(source: Segment, target: Segment): Segment {
  const ids = new Map<number, number>();
  const taken = new Set<number>();
  const firsts = ({ tags }: Segment): Tag[] => tags.filter((tag) => isMarkup(tag) && tag.kind !== 'close');
  const exactly = ({ tags }: Segment): ((tag: Tag) => string) => {
    const closers = new Map(tags.filter(({ kind }) => kind === 'close').map(({ id, code }) => [id, code]));
    return ({ id, code }) => `${code} ${closers.get(id)}`;
  };
  const byName = () => (tag: Tag) => `${tag.kind} ${elementOf(tag)}`;
  for (const naming of [exactly, byName]) {
    const [theirs, ours] = [naming(source), naming(target)];
    const free = new Map<string, number[]>();
    for (const tag of firsts(source).reverse())
      if (!taken.has(tag.id)) free.get(theirs(tag))?.push(tag.id) ?? free.set(theirs(tag), [tag.id]);
    for (const tag of firsts(target)) {
      const id = ids.has(tag.id) ? undefined : free.get(ours(tag))?.pop();
      if (id !== undefined) taken.add(ids.set(tag.id, id) && id);
    }
  }
  const least = source.tags.reduce((id, tag) => Math.min(id, tag.id), 0);
  const tags = target.tags.map((tag) => (isMarkup(tag) ? { ...tag, id: ids.get(tag.id) ?? least + tag.id } : tag));
  return { text: target.text, tags };
}
