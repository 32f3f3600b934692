// Turns the marks of a layout into places that show any text of their segments.
import { MARK, numberIn } from '../../../../src-shared/layout.ts';
import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import { tagLabel } from '../../../text/tag-notation.ts';

export interface Place {
  id: number;
  element: HTMLElement;
  show(text: Segment): void;
}

/** A segment's marks, as elements, by the numbers of their gaps. A header that is on every page has a group for each. */
interface Group {
  id: number;
  marks: (HTMLElement | undefined)[];
}

const HOLDER = 'exempla-segment';

/** The attributes whose text a reader sees. */
const ATTRIBUTES = ['placeholder', 'value', 'label'];

function groupsIn(paper: Document, page: Element): Group[] {
  const texts: Text[] = [];
  const walker = paper.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  const groups: Group[] = [];
  const latest = new Map<number, Group>();
  for (const text of texts) {
    // Between each two stretches of plain text are the two numbers of a mark.
    const parts = text.data.split(MARK);
    if (parts.length === 1) continue;
    const nodes = paper.createDocumentFragment();
    for (let at = 0; at < parts.length; at += 3) {
      if (parts[at]) nodes.append(parts[at]);
      if (at + 1 === parts.length) break;
      const [id, gap] = [numberIn(parts[at + 1]), numberIn(parts[at + 2])];
      let group = latest.get(id);
      if (!group || gap < group.marks.length) {
        group = { id, marks: [] };
        groups.push(group);
        latest.set(id, group);
      }
      group.marks[gap] = nodes.appendChild(paper.createElement(HOLDER));
    }
    text.replaceWith(nodes);
  }
  return groups;
}

/** Empty copies of the elements round a mark, from the innermost up to `top`. They give text its look. */
function lookAt(mark: Element | undefined, top: Node): Node[] {
  const look: Node[] = [];
  for (let outer = mark?.parentNode; outer && outer !== top; outer = outer.parentNode) look.push(outer.cloneNode());
  return look;
}

function placeOf(paper: Document, range: Range, { id, marks }: Group, tags: Tag[]): Place {
  const found = marks.filter((mark) => mark !== undefined);
  const [element, last] = [found[0], found[found.length - 1]];
  if (element === last) return { id, element, show: ({ text }) => element.replaceChildren(text) };

  const select = (first: Element, second: Element): void => {
    range.setStartAfter(first);
    range.setEndBefore(second);
  };
  select(element, last);
  const top = range.commonAncestorContainer;
  const plain = lookAt(element, top);
  const looks = new Map(
    tags.flatMap(({ kind, id }, at) => (kind === 'open' ? [[id, lookAt(marks[at + 1], top)]] : [])),
  );
  /** What stands for a tag, such as a picture or the number of a note. It is moved, since it may hold other segments. */
  const contents = new Map<string, Node[]>();
  for (const [at, tag] of tags.entries()) {
    const [before, after] = [marks[at], marks[at + 1]];
    if (!before || !after) continue;
    select(before, after);
    const outer = range.commonAncestorContainer;
    const look = outer === top ? [] : [outer.cloneNode(), ...lookAt(outer as Element, top)];
    const content = range.extractContents();
    if (tag.kind === 'empty' || content.querySelector('img'))
      contents.set(tagLabel(tag), look.length > 0 ? [dressed(content, look)] : [...content.childNodes]);
  }
  select(element, last);
  range.deleteContents();
  for (const mark of found) mark.remove();
  range.insertNode(element);

  function show({ text, tags: placed }: Segment): void {
    const open: Tag[] = [];
    const nodes: Node[] = [];
    let done = 0;
    const writeTo = (end: number): void => {
      const look = looks.get(open.at(-1)?.id ?? 0) ?? plain;
      if (end > done) nodes.push(dressed(paper.createTextNode(text.slice(done, end)), look));
      done = end;
    };
    for (const tag of placed) {
      writeTo(tag.at);
      nodes.push(...(contents.get(tagLabel(tag)) ?? []));
      if (tag.kind === 'open') open.push(tag);
      else if (tag.kind === 'close') open.pop();
    }
    writeTo(text.length);
    element.replaceChildren(...nodes);
  }
  return { id, element, show };
}

function dressed(content: Node, look: Node[]): Node {
  return look.reduce((inner, outer) => outer.cloneNode().appendChild(inner).parentNode as Node, content);
}

function attributePlaces(page: Element): Place[] {
  return ATTRIBUTES.flatMap((name) =>
    [...page.querySelectorAll<HTMLElement>(`[${name}]`)].flatMap((element) => {
      const [, id] = (element.getAttribute(name) ?? '').split(MARK);
      return id ? { id: numberIn(id), element, show: ({ text }: Segment) => element.setAttribute(name, text) } : [];
    }),
  );
}

/** `tagsOf` gives the tags of a segment's source. */
export function placesIn(paper: Document, page: Element, tagsOf: (id: number) => Tag[]): Place[] {
  // One range serves all, since a document keeps each of its ranges up to date at every change.
  const range = paper.createRange();
  const inAttributes = attributePlaces(page);
  return [...groupsIn(paper, page).map((group) => placeOf(paper, range, group, tagsOf(group.id))), ...inAttributes];
}
