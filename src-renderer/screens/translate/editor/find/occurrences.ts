import type { Segment } from '../../../../../src-shared/segment.ts';
import type { Occurrence, Query } from './query.ts';

const LETTER = '[\\p{L}\\p{M}\\p{N}]';

/** A space stands for any kind of space, and an apostrophe for either kind. */
function literal(text: string): string {
  return text
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replaceAll(' ', '[ \\u00a0\\u202f]')
    .replaceAll("'", "['’]");
}

function compile({ text, isPattern, wholeWords, matchesCase }: Query): RegExp {
  const source = isPattern ? text : literal(text);
  try {
    const pattern = new RegExp(source, matchesCase ? 'gu' : 'giu');
    return wholeWords ? new RegExp(`(?<!${LETTER})(?:${source})(?!${LETTER})`, pattern.flags) : pattern;
  } catch (error) {
    throw new Error(`That is not a regular expression: ${(error as Error).message.split(': ').at(-1)?.toLowerCase()}.`);
  }
}

/** "Valve" becomes "Tap" and "VALVE" "TAP", where both were typed in small letters. */
function inCaseOf(found: string, replacement: string): string {
  if (/\p{Lu}{2}/u.test(found) && found === found.toUpperCase()) return replacement.toUpperCase();
  return /^\p{Lu}/u.test(found) ? replacement.replace(/^./u, (first) => first.toUpperCase()) : replacement;
}

function replacementOf(
  match: RegExpExecArray,
  { text, replacement, isPattern, matchesCase }: Query,
): string | undefined {
  if (replacement === undefined) return undefined;
  if (isPattern)
    return replacement.replace(/\$([\d&$])/g, (_, name) => (name === '$' ? '$' : (match[Number(name) || 0] ?? '')));
  const typed = text + replacement;
  return matchesCase || typed !== typed.toLowerCase() || text === replacement
    ? replacement
    : inCaseOf(match[0], replacement);
}

/** Gives a function that finds the query's very text, or its pattern. */
export function occurrenceFinder(query: Query): (text: string) => Occurrence[] {
  const pattern = compile(query);
  return (text) =>
    Array.from(text.matchAll(pattern), (match) => ({
      start: match.index,
      end: match.index + match[0].length,
      becomes: replacementOf(match, query),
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
