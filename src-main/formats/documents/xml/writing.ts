// Text as XML holds it: escaped, or in CDATA, and with references to entities left as they are.

import { plainSegment, type Segment } from '../../../../src-shared/segment.ts';
import { allowedText } from '../../xml/characters.ts';
import { escapeText } from '../../xml/write.ts';
import { joinTagged } from '../slots.ts';
import { decoded, ENTITY } from './tree.ts';

export function inCdata(text: string): string {
  return text && `<![CDATA[${allowedText(text).replaceAll(']]>', ']]]]><![CDATA[>')}]]>`;
}

/** Where white space is folded, a line break or a tab lasts only as a reference. */
export function escapeFlowing(text: string): string {
  return escapeText(text).replace(/[\t\n]/g, (space) => `&#${space.charCodeAt(0)};`);
}

export function escapeAttribute(text: string, quote: string): string {
  return escapeFlowing(text).replaceAll(quote, quote === '"' ? '&quot;' : '&apos;');
}

/** Markup that has no elements, with a tag for each reference to an entity. */
export function withEntities(raw: string, read: (text: string) => string = String): Segment {
  const segment = plainSegment('');
  let done = 0;
  for (const { 0: code, index } of raw.matchAll(ENTITY)) {
    segment.text += read(decoded(raw.slice(done, index)));
    segment.tags.push({ kind: 'empty', id: segment.tags.length + 1, at: segment.text.length, code });
    done = index + code.length;
  }
  segment.text += read(decoded(raw.slice(done)));
  return segment;
}

/** Each tag is written as the source has it. */
export function writeTagged(target: Segment, source: Segment, escaped: (text: string) => string): string {
  const codes = new Map(source.tags.map(({ id, kind, code }) => [kind === 'close' ? -id : id, code]));
  return joinTagged(target, escaped, ({ id, kind }) => codes.get(kind === 'close' ? -id : id) ?? '');
}
