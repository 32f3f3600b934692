import { UserError } from '../../src-shared/errors.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { Input } from './bytes.ts';
import type { Reading, Unit } from './memory-format.ts';
import { readLines } from './text.ts';
import { assumedLanguages } from './unlabelled.ts';

/** Two files in which line n of one translates line n of the other. Only blank lines may be left over. */
export async function* readParallel(source: Input, target: Input, reading: Reading): AsyncGenerator<Unit> {
  const languages = assumedLanguages(source.name, reading);
  const [sources, targets] = [readLines(source), readLines(target)];
  let [sourceCount, targetCount, uneven] = [0, 0, false];
  let firstHasReturn = false;
  try {
    for (;;) {
      const [left, right] = [await sources.next(), await targets.next()];
      if (left.done && right.done) break;
      if (!left.done) sourceCount++;
      if (!right.done) targetCount++;
      if (left.done || right.done) uneven ||= (left.value ?? right.value).trim() !== '';
      else {
        if (sourceCount === 1) firstHasReturn = /\r./.test(left.value) && /\r./.test(right.value);
        const variants = [
          { language: languages.source, segment: plainSegment(left.value) },
          { language: languages.target, segment: plainSegment(right.value) },
        ];
        yield { place: `line ${sourceCount}`, variants };
      }
    }
  } finally {
    await Promise.all([sources.return(undefined), targets.return(undefined)]);
  }
  if (firstHasReturn && sourceCount === 1) {
    throw new UserError(
      'malformed',
      `${source.name} ends its lines with CR alone. Save both files with LF or CRLF line ends.`,
      { file: source.name },
    );
  }
  if (uneven) {
    const counts = `${source.name} has ${sourceCount} lines but ${target.name} has ${targetCount}`;
    throw new UserError('line-counts', `${counts}. Line-aligned files must have the same number.`, {
      file: target.name,
      lines: targetCount,
    });
  }
}
