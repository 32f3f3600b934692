import type { ExampleBase } from '../../corpus/example-base.ts';
import { JOINING_HYPHEN } from '../../text/tokens.ts';
import { CONTENT, OTHER } from './word-roles.ts';

const LONGEST_TERM = 5;
/** A larger memory is sampled evenly. */
const MOST_EXAMPLES = 200_000;

export interface FreePhrase {
  words: number[];
  /** How often it stands with no other word of content beside it. */
  free: number;
}

/**
 * The source phrases that stand by themselves, the most frequent first. As with the C-value (Frantzi and Ananiadou),
 * an occurrence inside a longer phrase is no evidence for a term.
 */
export function freePhrases(base: ExampleBase, roles: Uint8Array): FreePhrase[] {
  const { words, starts, vocabulary } = base.source;
  const hyphen = vocabulary.find(JOINING_HYPHEN);
  const isBound = (at: number): boolean => roles[words[at]] === CONTENT || words[at] === hyphen;
  const phrases = new Map<string | number, FreePhrase>();
  for (let example = 0; example < base.count; example += Math.ceil(base.count / MOST_EXAMPLES)) {
    if (!base.isLive(example)) continue;
    for (let start = starts[example]; start < starts[example + 1]; start++) {
      if (roles[words[start]] !== CONTENT || (start > 0 && isBound(start - 1))) continue;
      for (let last = start; last < start + LONGEST_TERM && roles[words[last]] !== OTHER; last++) {
        if (roles[words[last]] !== CONTENT || isBound(last + 1)) continue;
        const key = last === start ? words[start] : words.subarray(start, last + 1).join();
        const phrase = phrases.get(key);
        if (phrase) phrase.free++;
        else phrases.set(key, { words: Array.from(words.subarray(start, last + 1)), free: 1 });
      }
    }
  }
  return [...phrases.values()].filter(({ free }) => free > 1).sort((a, b) => b.free - a.free);
}
