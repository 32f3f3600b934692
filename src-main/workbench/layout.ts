import { Readable } from 'node:stream';
import { UserError } from '../../src-shared/errors.ts';
import { LAYOUT_FORMATS, markedSegment } from '../../src-shared/layout.ts';
import { facing } from '../../src-shared/view.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { work } from '../background/work.ts';
import { unpacked } from '../formats/documents/formats.ts';
import { markdownFormat } from '../formats/documents/markdown/markdown.ts';
import { markdownPage } from '../formats/documents/markdown/page.ts';
import { TextFile } from '../formats/documents/text-file.ts';
import { openFile } from '../memory/documents/reading.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import type { Memory } from '../store/memory.ts';
import { carryOver } from './carrying.ts';
import { writeDocument } from './writing.ts';

interface LayoutOrder {
  job: number;
  document: number;
}

/** What a window shows a translation in. See `src-shared/layout.ts`. */
export async function documentLayout(open: OpenMemory, input: LayoutOrder): Promise<{ name: string; bytes: Readable }> {
  const pieces: Uint8Array[] = [];
  // The list of activities must not keep a client's document.
  const finish = (bytes: Uint8Array): undefined => void pieces.push(bytes);
  const order = { work: LAYING_OUT, title: 'Laying out the document', input, finish };
  await open.activities.complete(order, 'Laying out the document was cancelled.');
  return { name: 'layout', bytes: Readable.from(pieces, { objectMode: false }) };
}

export function writeLayout(memory: Memory, { job, document: id }: LayoutOrder): Uint8Array {
  const file = memory.documents.file(job, id);
  const { format = '', encoding } = memory.documents.of(job).find((each) => each.id === id) ?? {};
  if (!LAYOUT_FORMATS.includes(format))
    throw new UserError('format', `${file.name} has no preview. Only Word, HTML and Markdown files have one.`, {
      file: file.name,
    });
  const languages = facing(memory.translationJobs.settings(job).direction, memory.languages);
  const inUtf8 = encoding && {
    bytes: Buffer.from(new TextFile(unpacked(file.bytes, file.name), { name: file.name, languages, encoding }).text),
    override: 'utf-8',
  };
  const marked = memory.segments.ofDocument(id).map((segment) => ({
    ...segment,
    target: markedSegment(segment.id, segment.source),
    status: 'draft' as const,
    origin: 'typed' as const,
  }));
  const { document, segments } = carryOver(
    openFile({ ...file, ...inUtf8 }, languages),
    memory.documents.units(id),
    marked,
  );
  const bytes = writeDocument(document, segments);
  return format === markdownFormat.name ? Buffer.from(markdownPage(new TextDecoder().decode(bytes))) : bytes;
}

export const LAYING_OUT = work('layout', (order: LayoutOrder, { withMemory }: MemoryRunner) =>
  withMemory((memory) => writeLayout(memory, order)),
);
