import { compilePattern, replacementFor } from '../../../../../src-shared/pattern.ts';
import type { Segment } from '../../../../../src-shared/segment.ts';
import type { Occurrence, Query } from './query.ts';

/** A space stands for any kind of space, and an apostrophe for either kind. */
function literal(text: string): string {
  return text
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replaceAll(' ', '[ \\u00a0\\u202f]')
    .replaceAll("'", "['’]");
}

/** Gives a function that finds the query's very text, or its pattern. */
export function occurrenceFinder(query: Query): (text: string) => Occurrence[] {
  const { text: find, replacement: replace, isPattern: regex, matchesCase: matchCase, wholeWords } = query;
  const pattern = compilePattern({ find: regex ? find : literal(find), regex: true, matchCase, wholeWords });
  const textFor = replace === undefined ? undefined : replacementFor({ find, replace, regex, matchCase });
  return (text) =>
    Array.from(text.matchAll(pattern), (match) => ({
      start: match.index,
      end: match.index + match[0].length,
      becomes: textFor?.(match),
    }));
}

/** No tag is lost: one inside an occurrence goes after its replacement, or before it if it opens. */
export function replaced({ text, tags }: Segment, occurrences: Occurrence[]): Segment {
  let [result, done, next] = ['', 0, 0];
  const places: number[] = [];
  for (const { start, end, becomes = '' } of [...occurrences, { start: text.length, end: text.length }]) {
    for (; tags[next]?.at <= start; next++) places.push(result.length + tags[next].at - done);
    result += text.slice(done, start);
    for (; tags[next]?.at < end; next++) {
      const place = result.length + (tags[next].kind === 'open' ? 0 : becomes.length);
      places.push(Math.max(place, places.at(-1) ?? 0));
    }
    result += becomes;
    done = end;
  }
  return { text: result, tags: tags.map((tag, at) => ({ ...tag, at: places[at] })) };
}
