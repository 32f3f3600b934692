import type { Range, Segment, Tag } from '../../../../src-shared/segment.ts';

/** In UTF-16 units. A part becomes a regular expression, whose size is limited. */
const MAX_PART_LENGTH = 10_000;

/** A flat text has a character of the last private plane for each tag. */
const FIRST_MARK = 0x100000;
const KINDS = ['open', 'close', 'empty'] as const;
const MARK = String.raw`[\u{100000}-\u{10FFFF}]`;
const MARKS = new RegExp(MARK, 'gu');
const UNMARKED = String.raw`[^\u{100000}-\u{10FFFF}]`;

const markOf = ({ kind, id }: Pick<Tag, 'kind' | 'id'>): string =>
  String.fromCodePoint(FIRST_MARK + id * KINDS.length + KINDS.indexOf(kind));

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function flat({ text, tags }: Segment, spell: (text: string) => string = String, mark: (tag: Tag) => string = markOf) {
  const pieces = tags.map((tag, index) => spell(text.slice(tags[index - 1]?.at ?? 0, tag.at)) + mark(tag));
  return pieces.join('') + spell(text.slice(tags.at(-1)?.at ?? 0));
}

/** What a translator may have made of markup: other dashes, other spaces, and other words between a pair of tags. */
function loosely(markup: string): string {
  return escaped(markup)
    .replace(/[-–—]/g, '[-–—]')
    .replace(/\s+/g, (space) => (space.includes('\n') ? ' ?\\n ?' : '[^\\S\\n]{0,9}'))
    .replace(new RegExp(`(${MARK})${UNMARKED}+(${MARK})`, 'gu'), (whole, open: string, close: string) =>
      close.codePointAt(0) === (open.codePointAt(0) ?? 0) + 1 ? `${open}${UNMARKED}*${close}` : whole,
    );
}

interface Part extends Range {
  /** Where each of the part's tags stands in the flat source. */
  tags: (Range & { tag: Tag })[];
}

/**
 * How a source comes apart into smaller ones, in which markup that was text may have become tags. What lies around the
 * parts is the frame. A translation that has kept the frame comes apart in the same way:
 * `<p>Open <b>it</b></p>` has the part `Open <1>it</1>`, so `<p>Ouvrez-<b>le</b></p>` gives `Ouvrez-<1>le</1>`.
 */
export class Parting {
  private readonly text: string;
  private readonly parts: Part[] = [];

  constructor(private readonly source: Segment) {
    this.text = flat(source);
  }

  /** Says whether `part` is found after the last one. */
  add(part: Segment): boolean {
    if (!part.text.trim() || part.text.length + part.tags.length * 100 > MAX_PART_LENGTH) return false;
    const pattern = new RegExp(
      `(?<![\\p{L}\\p{N}])${flat(part, escaped, (tag) => `(${this.spellings(tag).join('|')})`)}(?![\\p{L}\\p{N}])`,
      'dgu',
    );
    pattern.lastIndex = this.parts.at(-1)?.end ?? 0;
    const found = pattern.exec(this.text)?.indices ?? [];
    const [whole, ...tags] = found.map((range): Range => ({ start: range?.[0] ?? 0, end: range?.[1] ?? 0 }));
    if (whole) this.parts.push({ ...whole, tags: tags.map((range, index) => ({ ...range, tag: part.tags[index] })) });
    return !!whole;
  }

  /** A target for each part, with that part's tags. There are none if the frame is not found for certain. */
  apply(target: Segment): Segment[] | undefined {
    if (this.parts.length === 0) return undefined;
    const text = flat(target);
    const frames = [...this.parts, undefined].map((part, index) =>
      this.frameIn(text, { start: this.parts[index - 1]?.end ?? 0, end: part?.start ?? this.text.length }),
    );
    const targets: Segment[] = [];
    for (const [index, part] of this.parts.entries()) {
      const [before, after] = [frames[index], frames[index + 1]];
      const words = before && after ? text.slice(before.end, after.start).trim() : '';
      // A brace too many tells of a branch of a message that the source lacks.
      if (!words || strayBraces(words) !== strayBraces(this.text.slice(part.start, part.end))) return undefined;
      targets.push(this.withTags(words, part));
    }
    return targets;
  }

  /** A tag was a tag, its own code, or some of each. One that stands alone may have been a whole pair, or a symbol. */
  private spellings({ kind, code }: Tag): string[] {
    const { tags } = this.source;
    const same = tags.filter((tag) => tag.kind === kind && tag.code === code).map(markOf);
    const longer = tags.flatMap((tag, index) => {
      const rest = tag.kind === kind && code.startsWith(tag.code) ? code.slice(tag.code.length) : '';
      return rest ? markOf(tag) + (tags[index + 1]?.code === rest ? markOf(tags[index + 1]) : escaped(rest)) : [];
    });
    const spellings = [...same, ...longer, ...(code ? [escaped(code)] : [])];
    if (kind !== 'empty' || same.length > 0) return spellings;
    const pairs = tags.filter((tag) => tag.kind === 'open');
    const kept = pairs.map((tag) => `${markOf(tag)}${UNMARKED}*${markOf({ ...tag, kind: 'close' })}`);
    return [...spellings, ...kept, String.raw`[\uE000-\uF8FF]+`];
  }

  private frameIn(text: string, { start, end }: Range): Range | undefined {
    const frame = this.text.slice(start, end);
    if (start > 0 && end < this.text.length) {
      if (!/[\S\n]/.test(frame)) return undefined;
      const [here, there] = [this.text, text].map((each) => occurrences(each, loosely(frame)));
      return here.length === there.length ? there[here.findIndex((one) => one.end > start)] : undefined;
    }
    const [found] = occurrences(text, start === 0 ? `^${loosely(frame)}` : `${loosely(frame)}$`);
    const edge = start === 0 ? 0 : text.length;
    return found ?? (/^[-–—\s]*$/.test(frame) ? { start: edge, end: edge } : undefined);
  }

  /** The nth copy of some markup in the translation stands for its nth copy in the source. */
  private withTags(words: string, part: Part): Segment {
    const byMarkup = new Map<string, Tag[]>();
    for (const { start, end, tag } of part.tags) {
      const markup = this.text.slice(start, end);
      byMarkup.set(markup, [...(byMarkup.get(markup) ?? []), tag]);
    }
    const found = [...byMarkup].flatMap(([markup, twins]) =>
      occurrences(words, loosely(markup))
        .slice(0, twins.length)
        .map((range, rank) => ({ ...range, tag: twins[rank] })),
    );
    const target: Segment = { text: '', tags: [] };
    const open: Tag[] = [];
    let done = 0;
    for (const { start, end, tag } of found.sort((a, b) => a.start - b.start)) {
      if (start < done) continue;
      target.text += words.slice(done, start).replace(MARKS, '');
      if (tag.kind === 'open') open.push(tag);
      // Closing tags may all be spelled alike, though their pairs have changed places.
      const id = tag.kind === 'close' ? (open.pop() ?? tag).id : tag.id;
      target.tags.push({ ...tag, id, at: target.text.length });
      done = end;
    }
    return { ...target, text: target.text + words.slice(done).replace(MARKS, '') };
  }
}

function occurrences(text: string, pattern: string): Range[] {
  return Array.from(text.matchAll(new RegExp(pattern, 'gu')), ({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
}

/** How many closing braces have no opening one before them. */
function strayBraces(text: string): number {
  let [depth, lowest] = [0, 0];
  for (const [brace] of text.matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    lowest = Math.min(lowest, depth);
  }
  return -lowest;
}
