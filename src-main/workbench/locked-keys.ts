import { plainSegment } from '../../src-shared/segment.ts';
import { jsonFormat } from '../formats/documents/json.ts';
import type { ReadDocument } from '../memory/documents/reading.ts';
import type { Memory } from '../store/memory.ts';

/**
 * Whether a pattern names a value or an object around it. A pattern is one key or several in a row, in which `*` stands
 * for any characters: `id`, `meta.*` and `*Url` all name `meta.links.0.id.homeUrl`.
 */
export function isLockedKey(path: string | undefined, patterns: readonly string[]): boolean {
  const dotted = `.${path}.`;
  return (
    path !== undefined &&
    patterns.some((pattern) => {
      let done = 0;
      return `.${pattern}.`.split('*').every((piece) => {
        const at = dotted.indexOf(piece, done);
        done = at + piece.length;
        return at >= 0;
      });
    })
  );
}

/** Locks the segments of a JSON file that the patterns name, and says how many those are. */
export function lockKeys({ document, segments }: Omit<ReadDocument, 'file'>, patterns: readonly string[] = []): number {
  const named = document.format === jsonFormat.name ? segments.filter(({ key }) => isLockedKey(key, patterns)) : [];
  for (const segment of named) segment.locked = true;
  return named.length;
}

/** Has a job's locks follow a change of its patterns. A newly locked segment loses a draft that nobody has touched. */
export function relock(memory: Memory, job: number, before: readonly string[] = [], now: readonly string[] = []): void {
  if (before.join('\n') === now.join('\n')) return;
  for (const { id } of memory.documents.of(job).filter(({ format }) => format === jsonFormat.name))
    for (const segment of memory.segments.ofDocument(id)) {
      const locked = isLockedKey(segment.key, now);
      if (locked === isLockedKey(segment.key, before)) continue;
      const isFilled = locked && segment.filledFrom !== undefined && !memory.segments.ties.lesson(segment);
      const emptied = {
        target: plainSegment(''),
        status: 'untranslated' as const,
        origin: undefined,
        match: undefined,
      };
      memory.segments.save({ ...segment, locked, ...(isFilled && { ...emptied, filledFrom: undefined }) });
    }
}
