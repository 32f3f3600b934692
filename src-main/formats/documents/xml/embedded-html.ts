// Feeds and the exports of content systems hold whole pieces of HTML as the text of an element.

import { allowedText } from '../../xml/characters.ts';
import { escapeText } from '../../xml/write.ts';
import { HtmlReader } from '../html/reader.ts';
import type { Slot } from '../slots.ts';
import type { Edit } from '../text-file.ts';
import { decoded, type Leaf, REFERENCE } from './tree.ts';

const CLOSING = /<\/(p|div|span|a|b|i|u|em|strong|h[1-6]|li|td)>/i;

export function isHtml({ value }: Leaf): boolean {
  const name = CLOSING.exec(value)?.[1];
  return name ? new RegExp(`<${name}[\\s>]`, 'i').test(value) : /<br ?\/?>|<img\s/i.test(value);
}

/** For an offset in what a text reads as, the offset in the file. */
function placesOf(text: string, { kind, start, end }: Leaf): (at: number) => number {
  if (kind === 'cdata') return (at) => start + '<![CDATA['.length + at;
  const places: number[] = [];
  let done = start;
  for (const { 0: reference, index } of text.slice(start, end).matchAll(REFERENCE)) {
    while (done < start + index) places.push(done++);
    places.push(...Array<number>(decoded(reference).length).fill(done));
    done += reference.length;
  }
  while (done <= end) places.push(done++);
  return (at) => places[at];
}

/** The paragraphs and attributes of the HTML, as slots of the file. */
export function htmlSlots(text: string, leaf: Leaf): Slot[] {
  const reader = new HtmlReader({ text: leaf.value, unquoted: leaf.value });
  reader.read({ start: 0, end: leaf.value.length });
  const placeOf = placesOf(text, leaf);
  const escaped = leaf.kind === 'cdata' ? (html: string) => allowedText(html).replaceAll(']]>', ']]&gt;') : escapeText;
  const moved = ({ start, end, text }: Edit): Edit => ({
    start: placeOf(start),
    end: placeOf(end),
    text: escaped(text),
  });
  /** Each slot's latest edit in the terms of the HTML, which is how the slot around it needs it. */
  const made = new Map<Slot, Edit>();
  const outer = new Map<Slot, Slot>();
  for (const slot of reader.slots) {
    const { unit, start, end, along } = slot;
    const render: Slot['render'] = (target, take) => {
      const html = slot.render(target, (inner) => take(outer.get(inner) ?? inner).flatMap(() => made.get(inner) ?? []));
      made.set(slot, { start, end, text: html });
      return escaped(html);
    };
    outer.set(slot, { unit, start: placeOf(start), end: placeOf(end), along: along && moved(along), render });
  }
  return [...outer.values()];
}
