// A file for review as XLIFF 1.2, with one trans-unit for each segment.

import type { ReviewComment } from '../../../src-shared/review.ts';
import type { Segment, Tag } from '../../../src-shared/segment.ts';
import type { SegmentStatus } from '../../../src-shared/translation-job.ts';
import { partnersOf } from '../../engine/text/segmenting/pieces.ts';
import type { DocumentOptions } from '../documents/document-format.ts';
import { TextFile } from '../documents/text-file.ts';
import { readInline } from '../xliff/inline.ts';
import { childNamed, childrenNamed, localName, textOf, type XmlElement } from '../xml/element.ts';
import { eachRecord } from '../xml/read.ts';
import { escapeText, markup, startTag } from '../xml/write.ts';
import { KEY_LENGTH, type ReturnedSheet, type ReviewSheet, writable } from './rows.ts';

const STATES: Record<SegmentStatus, string> = {
  untranslated: 'needs-translation',
  draft: 'needs-review-translation',
  confirmed: 'translated',
  reviewed: 'signed-off',
};

/** The elements for a tag that stands alone, or whose partner does not nest with it. */
const LONE: Record<Tag['kind'], string> = { open: 'bx', close: 'ex', empty: 'x' };

function inline({ text, tags }: Segment): string {
  const partners = partnersOf(tags);
  const between = (start?: number, end?: number): string => escapeText(writable(text.slice(start, end)));
  const parts = tags.map(({ kind, id, at }, place) => {
    const paired = kind === 'open' ? `<g id="${id}">` : '</g>';
    return between(tags[place - 1]?.at, at) + (partners[place] < 0 ? `<${LONE[kind]} id="${id}"/>` : paired);
  });
  return parts.join('') + between(tags.at(-1)?.at);
}

export function writeXliffSheet({ key, languages, documents }: ReviewSheet): Uint8Array {
  const files = documents.map(({ name, rows }) => {
    const units = rows.map(({ number, source, target, status, locked, key: resname }) => {
      const attributes = {
        id: `${key}-${number}`,
        resname,
        translate: locked ? 'no' : undefined,
        'xml:space': 'preserve',
      };
      const sides = markup('source', {}, inline(source)) + markup('target', { state: STATES[status] }, inline(target));
      return `${markup('trans-unit', attributes, sides)}\n`;
    });
    const attributes = { original: name, 'source-language': languages.source, 'target-language': languages.target };
    return `${startTag('file', { ...attributes, datatype: 'plaintext' })}<body>\n${units.join('')}</body></file>\n`;
  });
  const root = '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">';
  return Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>\n${root}\n${files.join('')}</xliff>\n`);
}

/** With each tag under the id and the kind that it was written with. */
function readSide(element: XmlElement | undefined): Segment {
  const elements: XmlElement[] = [];
  const { text, tags } = readInline(element, new Map(), { onTag: (one) => elements.push(one) });
  const restored = tags.map((tag, at) => {
    const kind = (['open', 'close'] as const).find((one) => LONE[one] === localName(elements[at])) ?? tag.kind;
    return { ...tag, kind, id: Number(elements[at].attributes.id) || 0 };
  });
  return { text, tags: restored };
}

const commentsIn = (notes: XmlElement[]): ReviewComment[] =>
  notes.map((note) => ({ author: note.attributes.from, text: textOf(note).trim() })).filter(({ text }) => text);

const LABEL = new RegExp(`^([a-z\\d]{${KEY_LENGTH}})-(\\d{1,9})$`);

/** No note goes out, so every note is the reviser's. */
export function readXliffSheet(bytes: Uint8Array, options: DocumentOptions): ReturnedSheet {
  const sheet: ReturnedSheet = { rows: [], comments: [] };
  const kind = { name: 'XLIFF', roots: ['xliff'], records: ['trans-unit', 'note'] };
  for (const record of eachRecord(new TextFile(bytes, options).text, options.name, kind, () => {})) {
    if (localName(record) === 'note') {
      sheet.comments.push(...commentsIn([record]));
      continue;
    }
    const [, key, number] = LABEL.exec(record.attributes.id ?? '') ?? [];
    const [source, target] = ['source', 'target'].map((name) => readSide(childNamed(record, name)));
    const isSound = key !== undefined && childrenNamed(record, 'target').length <= 1;
    sheet.rows.push({
      label: key === undefined ? undefined : { key, number: Number(number) },
      source,
      target,
      comments: commentsIn(childrenNamed(record, 'note')),
      damaged: isSound ? undefined : [source.text, ...childrenNamed(record, 'target').map(textOf)].join(' | '),
    });
  }
  return sheet;
}
