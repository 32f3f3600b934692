import type { Segment, Tag } from '../../src-shared/segment.ts';

/** Gives the same id to the same key throughout one unit. */
export type TagIds = Map<string, number>;

/** Collects a segment from text and tags in document order. A tag whose partner is missing comes out as `empty`. */
export class SegmentBuilder {
  private text = '';
  private readonly tags: Tag[] = [];
  private readonly uses = new Map<string, number>();
  private readonly unclosed = new Map<unknown, Tag>();

  constructor(private readonly ids: TagIds) {}

  addText(text: string): void {
    this.text += text;
  }

  /** `key` is what the tag has in common with its counterpart in another language. */
  addEmpty(key: string, code: string): Tag {
    const use = (this.uses.get(key) ?? 0) + 1;
    this.uses.set(key, use);
    const id = this.ids.get(`${use} ${key}`) ?? this.ids.size + 1;
    this.ids.set(`${use} ${key}`, id);
    const tag: Tag = { kind: 'empty', id, at: this.text.length, code };
    this.tags.push(tag);
    return tag;
  }

  /** `pair` is what the tag has in common with the one that closes it. */
  addOpen(key: string, pair: unknown, code: string): void {
    this.unclosed.set(pair, this.addEmpty(key, code));
  }

  addClose(pair: unknown, code: string): void {
    const open = this.unclosed.get(pair);
    this.unclosed.delete(pair);
    if (open) {
      open.kind = 'open';
      this.tags.push({ kind: 'close', id: open.id, at: this.text.length, code });
    } else this.addEmpty(code, code);
  }

  build(): Segment {
    return { text: this.text, tags: this.tags };
  }
}
