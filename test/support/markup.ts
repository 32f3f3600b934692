import type { Segment } from '../../src-shared/segment.ts';

/** `a <1>b</1> <2/>` as a segment. Each tag's code is its notation. */
export function marked(notation: string): Segment {
  const segment: Segment = { text: '', tags: [] };
  for (const part of notation.split(/(<\/?\d+\/?>)/)) {
    const [, close, id, empty] = /^<(\/?)(\d+)(\/?)>$/.exec(part) ?? [];
    const kind = close ? 'close' : empty ? 'empty' : 'open';
    if (id) segment.tags.push({ kind, id: Number(id), at: segment.text.length, code: part });
    else segment.text += part;
  }
  return segment;
}

export function notation({ text, tags }: Segment): string {
  const written = ({ kind, id }) => `<${kind === 'close' ? '/' : ''}${id}${kind === 'empty' ? '/' : ''}>`;
  return tags.reduceRight((whole, tag) => whole.slice(0, tag.at) + written(tag) + whole.slice(tag.at), text);
}
