import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import { type Atom, type Group, type Inline, type Pen, type Text, writeMarkup } from './inline.ts';
import { applyChange, describeChange, emphasisOf, extendsStyle, PLAIN, type Style } from './style.ts';

/** What a pair of tags does to the text between them. */
interface Span {
  kind: 'span';
  from: Style;
  to: Style;
  group?: Group;
}

/** The style that needs no tag: the least emphatic, and of those the commonest. */
function baseStyle(nodes: Inline[]): Style | undefined {
  const uses = new Map<string, { style: Style; length: number }>();
  for (const node of nodes) {
    if (node.kind !== 'text') continue;
    const use = uses.get(node.style.key) ?? { style: node.style, length: 0 };
    use.length += node.text.trim().length;
    uses.set(node.style.key, use);
  }
  return [...uses.values()].sort((a, b) => emphasisOf(a.style) - emphasisOf(b.style) || b.length - a.length)[0]?.style;
}

/** Where the style of the text at `start` ends, with any styles inside it that only add to it. */
function spanEnd(nodes: Inline[], start: number, base: Style): number {
  const { style } = nodes[start] as Text;
  let end = start + 1;
  for (let i = end; i < nodes.length; i++) {
    const node = nodes[i];
    if (node.kind === 'atom') continue;
    if (node.kind === 'group' || node.style.key === base.key || !extendsStyle(node.style, style)) break;
    end = i + 1;
  }
  return end;
}

/** A stretch of a paragraph as a segment, with what is needed to write any translation of it. */
export class Passage {
  readonly source: Segment = { text: '', tags: [] };
  /** For the tag with the id 1, 2 and so on. */
  private readonly meanings: (Atom | Span)[] = [];
  private readonly base: Style;

  constructor(private readonly nodes: Inline[]) {
    this.base = baseStyle(nodes) ?? PLAIN;
    this.add(nodes, this.base);
  }

  /**
   * Whatever the target leaves out is written after it, so that no picture, note or bookmark is lost. What it puts into
   * a group that holds only text is written after that group.
   */
  write(target: Segment | undefined, pen: Pen): string {
    if (!target) return writeMarkup(this.nodes, pen);
    const written = new Set<Atom | Span>();
    const open = [{ id: 0, properties: this.base.properties, close: '', textOnly: false }];
    let [xml, done] = ['', 0];
    const writeTo = (at: number): void => {
      if (at > done) xml += pen.run(target.text.slice(done, at), open[open.length - 1].properties, true);
      done = Math.max(done, at);
    };
    for (const { kind, id, at } of target.tags) {
      const meaning: Atom | Span | undefined = this.meanings[id - 1];
      if (!meaning) continue;
      writeTo(at);
      const inner = open[open.length - 1];
      const field = open.find(({ textOnly }) => textOnly);
      if (meaning.kind === 'atom') {
        const markup = written.has(meaning) ? '' : writeMarkup(meaning.markup, pen);
        if (field) field.close += markup;
        else xml += markup;
        written.add(meaning);
      } else if (kind === 'open' && !field) {
        const group = meaning.group?.repeatable || !written.has(meaning) ? meaning.group : undefined;
        const properties = applyChange(inner.properties, meaning.from, meaning.to);
        xml += writeMarkup(group?.open ?? [], pen);
        open.push({ id, properties, close: writeMarkup(group?.close ?? [], pen), textOnly: !!group?.textOnly });
        written.add(meaning);
      } else if (kind === 'close' && inner.id === id) xml += open.pop()?.close;
    }
    writeTo(target.text.length);
    for (const { close } of open.reverse()) xml += close;
    for (const meaning of this.meanings) {
      if (written.has(meaning)) continue;
      if (meaning.kind === 'atom') xml += writeMarkup(meaning.markup, pen);
      else if (meaning.group && !meaning.group.repeatable)
        xml += writeMarkup([...meaning.group.open, ...meaning.group.close], pen);
    }
    return xml;
  }

  private add(nodes: Inline[], base: Style): void {
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      if (node.kind === 'atom') this.addTag('empty', this.meanings.push(node), `<${node.label}/>`);
      else if (node.kind === 'group') {
        const to = baseStyle(node.children) ?? base;
        this.addSpan({ kind: 'span', from: base, to, group: node }, node.label, node.children);
      } else if (node.style.key === base.key) this.source.text += node.text;
      else {
        const end = spanEnd(nodes, i, base);
        const label = describeChange(base, node.style);
        this.addSpan({ kind: 'span', from: base, to: node.style }, label, nodes.slice(i, end));
        i = end - 1;
      }
    }
  }

  private addSpan(span: Span, label: string, content: Inline[]): void {
    const id = this.meanings.push(span);
    this.addTag('open', id, `<${label}>`);
    this.add(content, span.to);
    this.addTag('close', id, `</${label}>`);
  }

  private addTag(kind: Tag['kind'], id: number, code: string): void {
    this.source.tags.push({ kind, id, at: this.source.text.length, code });
  }
}
