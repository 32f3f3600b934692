import type { Segment } from '../../src-shared/segment.ts';
import { SegmentBuilder } from './segment-builder.ts';

/** OmegaT writes its tags into the text that it sends: `<b0>`, `</b0>`, `<x1/>`. */
const OMEGAT_TAG = /(<\/?[a-zA-Z]{1,8}\d{1,4}\/?>)/;

/** Weblate sends each placeholder as `[X12X]`. In braces the engines know it for one. */
const WEBLATE_MARK = /\[(X\d+X)\]/g;
const BRACED_MARK = /\{(X\d+X)\}/g;

/** Text as another translation tool sends it, and how to write a translation of it for that tool. */
export function readToolText(text: string): { source: Segment; write(target: Segment): string } {
  const masked = text.search(BRACED_MARK) < 0;
  const builder = new SegmentBuilder(new Map());
  for (const [i, piece] of (masked ? text.replace(WEBLATE_MARK, '{$1}') : text).split(OMEGAT_TAG).entries()) {
    const name = piece.replace(/\W/g, '');
    if (i % 2 === 0) builder.addText(piece);
    else if (piece.endsWith('/>')) builder.addEmpty(name, piece);
    else if (piece.startsWith('</')) builder.addClose(name, piece);
    else builder.addOpen(name, name, piece);
  }
  const source = builder.build();
  const codes = new Map(source.tags.map(({ kind, id, code }) => [kind + id, code]));
  const write = (target: Segment): string => {
    let [written, done] = ['', 0];
    for (const { kind, id, at } of target.tags) {
      written += target.text.slice(done, at) + (codes.get(kind + id) ?? '');
      done = at;
    }
    written += target.text.slice(done);
    return masked ? written.replace(BRACED_MARK, '[$1]') : written;
  };
  return { source, write };
}
