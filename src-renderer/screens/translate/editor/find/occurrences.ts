import { compilePattern, literally, replacementFor } from '../../../../../src-shared/pattern.ts';
import type { Occurrence, Query } from './query.ts';

/** A space stands for any kind of space, and an apostrophe for either kind. */
function literal(text: string): string {
  return literally(text, true).replaceAll(' ', '[ \\u00a0\\u202f]');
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
