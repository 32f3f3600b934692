// A segment's tags as markup that is both HTML and XML, which every service carries over. Their own code is never sent.

import { decodeHTML } from 'entities/decode';
import { escapeText } from 'entities/escape';
import type { Segment, Tag } from '../../../src-shared/segment.ts';
import { partnersOf } from '../../engine/text/segmenting/pieces.ts';

/** A tag's id here is its place in the list. One without a partner is written as a standalone. */
export function toMarkup({ text, tags }: Segment): string {
  const partners = partnersOf(tags);
  const escaped = (from: number, to?: number): string =>
    escapeText(text.slice(from, to)).replaceAll('&nbsp;', '\u00a0');
  const parts = tags.map(({ at }, index) => {
    const pair = partners[index] > index ? `<span id="${index}">` : '</span>';
    return escaped(tags[index - 1]?.at ?? 0, at) + (partners[index] < 0 ? `<img id="${index}"/>` : pair);
  });
  return parts.join('') + escaped(tags.at(-1)?.at ?? 0);
}

/** A tag that the source lacks, or that comes a second time, is dropped. */
export function fromMarkup(markup: string, source: Segment): Segment {
  const partners = partnersOf(source.tags);
  const target: Segment = { text: '', tags: [] };
  const unplaced = new Map<number, Tag>(source.tags.entries());
  const place = (index: number | undefined = -1): void => {
    const tag = unplaced.get(index);
    if (tag) target.tags.push({ ...tag, at: target.text.length });
    unplaced.delete(index);
  };
  const open: number[] = [];
  for (const [at, part] of markup.split(/(<\/?(?:span|img)\b[^<>]*>)/i).entries()) {
    if (at % 2 === 0) target.text += decodeHTML(part);
    else if (/^<\/span/i.test(part)) place(partners[open.pop() ?? -1]);
    else {
      const index = Number(/id=["']?(\d+)/.exec(part)?.[1] ?? -1);
      if (/^<span/i.test(part)) open.push(index);
      place(index);
    }
  }
  return target;
}
