import type { Pair } from '../../../../src-shared/memory.ts';
import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import { type Fault, unmatched } from './check.ts';

function labelOf({ kind, id }: Tag): string {
  return { open: `${id}`, close: `/${id}`, empty: `${id}/` }[kind];
}

/** The ids of the pairs that close before they open, or that cross another pair. */
function tangled(tags: Tag[]): Set<number> {
  const [opened, closed] = (['open', 'close'] as const).map(
    (kind) => new Set(tags.filter((tag) => tag.kind === kind).map(({ id }) => id)),
  );
  const faulty = new Set<number>();
  const open: number[] = [];
  for (const { kind, id } of tags) {
    if (!opened.has(id) || !closed.has(id) || faulty.has(id)) continue;
    if (kind === 'open') open.push(id);
    if (kind !== 'close') continue;
    if (open.at(-1) !== id) faulty.add(id);
    if (open.includes(id)) open.splice(open.lastIndexOf(id), 1);
  }
  return faulty;
}

/** What a pair of tags encloses, from the least to the most. A standalone tag may be a picture. */
const [NOTHING, TAG, TEXT] = [0, 1, 2];

/** For the id of each pair that opens before it closes. Spaces and invisible characters count as nothing. */
function contents({ text, tags }: Segment): Map<number, number> {
  const found = new Map<number, number>();
  const opened = new Map<number, number>();
  // The last places in `tags` of a tag that follows text, and of a standalone one.
  let [afterText, standalone] = [-1, -1];
  for (const [place, { kind, id, at }] of tags.entries()) {
    if (/[^\s\p{Cf}]/u.test(text.slice(tags[place - 1]?.at, at))) afterText = place;
    const start = opened.get(id);
    if (kind === 'empty') standalone = place;
    else if (kind === 'open') opened.set(id, place);
    else if (start !== undefined) found.set(id, afterText > start ? TEXT : standalone > start ? TAG : NOTHING);
  }
  return found;
}

/** Tags may move with their words, as long as each is there once, and the pairs nest and are not emptied. */
export function* checkTags({ source, target }: Pair): Generator<Fault> {
  const missing = unmatched(source.tags, target.tags, labelOf).map(labelOf);
  if (missing.length > 0) {
    const message = missing.length > 1 ? `Tags ${missing.join(', ')} are missing.` : `Tag ${missing[0]} is missing.`;
    yield { name: `missing ${missing.join(' ')}`, message };
  }
  const extra = unmatched(target.tags, source.tags, labelOf).map(labelOf);
  const known = new Set(source.tags.map(labelOf));
  for (const label of extra) {
    const message = known.has(label) ? `Tag ${label} is there more than once.` : `Tag ${label} is not in the source.`;
    yield { name: `extra ${label}`, message };
  }
  if (extra.length > 0) return;
  const given = tangled(source.tags);
  for (const id of tangled(target.tags)) {
    if (!given.has(id)) yield { name: `order ${id}`, message: `Tags ${id} and /${id} are out of order.` };
  }
  const enclosed = contents(source);
  for (const [id, content] of contents(target)) {
    if (content >= (enclosed.get(id) ?? NOTHING)) continue;
    yield {
      name: `empty ${id}`,
      message: `Tags ${id} and /${id} enclose no text, so their link or formatting is lost.`,
    };
  }
}
