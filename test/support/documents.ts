import fc from 'fast-check';
import { openDocument } from '../../src-main/formats/documents/formats.ts';
import type { Segment } from '../../src-shared/segment.ts';
import { marked, notation } from './markup.ts';

export const opened = (name: string, content: string | Uint8Array, options = {}) =>
  openDocument(Buffer.from(content), { name, languages: { source: 'en', target: 'fr' }, ...options });

export const into = (target: string) => ({ languages: { source: 'en', target } });

export const sourcesOf = (name: string, content: string | Uint8Array, options = {}) =>
  opened(name, content, options).units.map(({ source }) => notation(source));

/** A confirmed translation from its notation, or from `[notation, other fields]`. */
export function translation(given: undefined | string | [string, object]) {
  const [target, more] = [given].flat() as [string?, object?];
  return target === undefined ? undefined : { target: marked(target), status: 'confirmed' as const, ...more };
}

/** The file with the targets put in, as UTF-8. */
export const translated = (
  name: string,
  content: string | Uint8Array,
  targets: Parameters<typeof translation>[0][],
  options = {},
) => Buffer.from(opened(name, content, options).write(targets.map(translation))).toString();

const SYNTAX = String.raw`< > & " ' \ * ** _ ~ ~~ [ ] ( ) ! # | - + = : . , 1. 2) { } $ % @ / ; --> ]]> <!-- </b> <script> &amp; &#60; \n {\an8} {{a}} [a](b) www.a.org http://a.org a@b.org --- ===`;

/** Text that is full of what some format takes for syntax. */
export const trickyText = fc
  .array(fc.constantFrom(...SYNTAX.split(' '), '`', '```', ' ', ' ', ' ', ' ', 'a', 'mot', 'é', '語', '😀'), {
    maxLength: 6,
  })
  .map((parts) => parts.join(''));

/** A target with the source's tags, and tricky text around each. It has a word, and no space that a format would fold. */
export function trickyTarget({ tags }: Segment, texts: string[]): Segment {
  const parts = [...tags, undefined].map((tag, i) => {
    const text = texts[i % texts.length] + (tag?.kind === 'close' || tags.length === 0 ? 'x' : '');
    return tag ? text + notation({ text: '', tags: [{ ...tag, at: 0 }] }) : text;
  });
  return marked(parts.join('').replace(/ +/g, ' ').trim());
}
