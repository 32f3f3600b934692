import { MAX_SEGMENT_LENGTH } from '../../src-shared/segment.ts';
import { type Kept, readLines, type TestSegment, UserError } from '../library.ts';

/** Streams the lines of a file, or of standard input, and stops at one that is too long for a segment. */
export async function* segmentLines(path: string | undefined, encoding?: string): AsyncGenerator<string> {
  let number = 0;
  for await (const line of readLines(path || '-', { encoding })) {
    number++;
    if (line.length > MAX_SEGMENT_LENGTH) {
      const place = `${path ?? 'Standard input'}, line ${number}`;
      const limit = MAX_SEGMENT_LENGTH.toLocaleString('en');
      throw new UserError('too-large', `${place} is longer than ${limit} characters. Give one segment a line.`, {
        place,
        limit: MAX_SEGMENT_LENGTH,
      });
    }
    yield line;
  }
}

/** Tells `onRead` of each line, and `onStart` when the first is asked for. */
export async function* tapped(
  lines: Iterable<string> | AsyncIterable<string>,
  { onStart, onRead }: { onStart?(): void; onRead?(line: string): void },
): AsyncGenerator<string> {
  onStart?.();
  for await (const line of lines) {
    onRead?.(line);
    yield line;
  }
}

export async function gathered(stream: AsyncIterable<string>): Promise<string[]> {
  const lines: string[] = [];
  for await (const line of stream) lines.push(line);
  return lines;
}

/** The lines of a file, without the blank ones at its end. */
export async function fileSegments(path: string, encoding?: string): Promise<string[]> {
  const lines = await gathered(segmentLines(path, encoding));
  return lines.slice(0, lines.findLastIndex((line) => line.trim()) + 1);
}

/** Reads a source file and its line-aligned references. Lines with no source or no reference are left out. */
export async function readTestSet(
  [sourcePath, ...referencePaths]: string[],
  encoding?: string,
): Promise<Kept & { segments: TestSegment[] }> {
  const sources = await fileSegments(sourcePath, encoding);
  const files: string[][] = [];
  for (const path of referencePaths) {
    const lines = await fileSegments(path, encoding);
    if (lines.length !== sources.length) {
      throw new UserError(
        'line-counts',
        `${sourcePath} has ${sources.length} lines, but ${path} has ${lines.length}. Give each one line for each segment.`,
        { file: sourcePath, lines: lines.length },
      );
    }
    files.push(lines);
  }
  const all = sources.map((source, line) => ({
    source,
    references: files.map((lines) => lines[line]).filter((text) => text.trim()),
  }));
  const positions = all.flatMap(({ source, references }, line) => (source.trim() && references.length > 0 ? line : []));
  if (positions.length === 0)
    throw new UserError('empty', `${sourcePath} has no segments. Give a file with one a line.`, { file: sourcePath });
  return { segments: positions.map((line) => all[line]), positions, total: all.length };
}
