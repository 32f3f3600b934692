import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import type { Segment } from '../../src-shared/segment.ts';
import { readBytes } from './bytes.ts';
import type { MemoryReader, Unit } from './memory-format.ts';
import { SegmentBuilder, type TagIds } from './segment-builder.ts';
import { childNamed, parseElement, textOf } from './xml/element.ts';
import { markup } from './xml/write.ts';

/** A row of `translation_units`, with its memory's languages, and its custom fields as JSON pairs. */
interface TradosRow {
  id: number;
  source_language: string;
  target_language: string;
  source_segment: string;
  target_segment: string;
  creation_date: string;
  creation_user: string;
  change_date: string;
  change_user: string;
  fields: string;
}

/** How many rows are read before the thread hears of other things, such as a cancellation. */
const ROWS_AT_A_TIME = 2000;

/** Tags get the code that Trados gives them in TMX. */
function readSegment(xml: string, ids: TagIds): Segment | undefined {
  const root = parseElement(xml);
  if (!root) return undefined;
  const builder = new SegmentBuilder(ids);
  for (const node of childNamed(root, 'Elements')?.children ?? []) {
    if (typeof node === 'string') continue;
    const [value, kind, i, x, type] = ['Value', 'Type', 'Anchor', 'AlignmentAnchor', 'TagID'].map((name) =>
      textOf(childNamed(node, name)),
    );
    if (node.name !== 'Tag') builder.addText(value);
    else if (kind === 'Start') builder.addOpen(x, i, markup('bpt', { i, type, x }, ''));
    else if (kind === 'End') builder.addClose(i, markup('ept', { i }, ''));
    else builder.addEmpty(x, markup('ph', { x, type }, ''));
  }
  return builder.build();
}

function unitOf(row: TradosRow): Unit {
  const place = `unit ${row.id}`;
  const ids: TagIds = new Map();
  const [source, target] = [row.source_segment, row.target_segment].map((xml) => readSegment(xml, ids));
  if (!source || !target) return { place, variants: [], skip: 'the unit is damaged' };
  const variants = [
    { language: row.source_language, segment: source },
    { language: row.target_language, segment: target },
  ];
  const metadata = {
    createdAt: row.creation_date,
    createdBy: row.creation_user,
    changedAt: row.change_date,
    changedBy: row.change_user,
    properties: JSON.parse(row.fields),
  };
  return { place, variants, metadata, original: row.source_language };
}

/** A Trados memory. It is an SQLite file, whose rows `rowsOf` reads from a copy, so the original is never locked. */
export function sdltmReader(
  rowsOf: (path: string, name: string) => Iterable<TradosRow>,
  scratchFolder: () => { folder: string; discard(): Promise<void> },
): MemoryReader {
  return {
    name: 'Trados memories',
    extensions: ['sdltm'],
    async *read(input) {
      const { folder, discard } = scratchFolder();
      try {
        const copy = join(folder, 'copy.sdltm');
        await pipeline(readBytes(input), createWriteStream(copy, { mode: 0o600 }));
        let count = 0;
        for (const row of rowsOf(copy, input.name)) {
          yield unitOf(row);
          if (++count % ROWS_AT_A_TIME === 0) await setImmediate();
        }
      } finally {
        await discard();
      }
    },
  };
}
