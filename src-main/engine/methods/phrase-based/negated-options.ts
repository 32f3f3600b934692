import { linkSource, linkTarget } from '../../alignment/bitext.ts';
import { NULL_WORD } from '../../alignment/dictionary.ts';
import { positions } from '../../base/arrays.ts';
import { NO_SOURCES } from '../../decoding/input.ts';
import type { Option } from '../../decoding/option.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import { byEstimate } from '../../decoding/option-table.ts';
import { checkOf } from '../../decoding/source-check.ts';
import type { Pattern } from '../../models/negating.ts';
import { type TargetWord, targetWord } from '../../models/ngrams/target-model.ts';
import { withSense } from '../../text/meaning/cues.ts';

/** How many words a fragment takes in on either side of the negation. */
const REACH = 2;
const PAIRS_PER_FRAGMENT = 6;
const KEPT = 6;
const SILENT = 0.25;

/**
 * Offers the fragments that the input has once a negation is left out, negated as the examples do it. With *do not use*
 * in the input and *use → utilisent* in the examples, that is *n'utilisent pas*.
 */
export function addNegated(pool: OptionPool): void {
  const { input } = pool;
  const check = checkOf(input);
  if (!check) return;
  const { negating } = check.meaning;
  for (const { start: at, end: next } of withSense(check.cues, 'negation')) {
    const negation = input.words[at];
    const pattern = negation >= 0 ? negating.patternFor(negation) : undefined;
    if (!pattern || next - at > 1) continue;
    const first = at > 0 && negating.isHelper(input.words[at - 1], negation) ? at - 1 : at;
    // A word that often has no translation, such as "shall", cannot carry the negation without its verb.
    const isSilent = at > 0 && input.models.dictionary.forward(input.words[at - 1], NULL_WORD) >= SILENT;
    for (let start = first; start >= Math.max(0, first - REACH); start--) {
      for (let end = next; end <= Math.min(input.length, next + REACH); end++) {
        const kept = [...positions(start, first), ...positions(next, end)];
        if (end === next && (start === first || isSilent)) continue;
        const options = negated(pool, { start, end, kept, negation: at }, pattern);
        pool.table.add(options.sort(byEstimate).slice(0, KEPT));
      }
    }
  }
}

/** Input positions: the run, its words without the negation and its helper, and the negation. */
interface Run {
  start: number;
  end: number;
  kept: number[];
  negation: number;
}

function negated(pool: OptionPool, { start, end, kept, negation }: Run, pattern: Pattern): Option[] {
  const { input } = pool;
  const { base, phrases, meaning } = input.models;
  const fragment = base.source.suffixes.find(kept.map((at) => input.words[at]));
  if (fragment.count === 0 || !meaning) return [];
  const added = (words: number[]): Option['words'] => words.map((word) => targetWord(word, [negation]));
  return phrases.pairsOf(fragment, PAIRS_PER_FRAGMENT).flatMap((pair) => {
    const words: TargetWord[] = [];
    for (const [at, word] of pair.words.entries()) {
      let sources = NO_SOURCES;
      for (const link of pair.links) if (linkTarget(link) === at) sources = input.and(sources, kept[linkSource(link)]);
      words.push(targetWord(word, sources));
    }
    if (
      checkOf(input)
        ?.cuesOf(words)
        .some(({ sense }) => sense === 'negation' || sense === 'particle')
    )
      return [];
    // The verb translates the word before the negation or, where that has no translation, the word after it.
    const hosts = [negation - 1, negation + 1].map((at) => words.findIndex(({ sources }) => sources.includes(at)));
    const host = hosts.find((at) => at >= 0);
    if (host === undefined) return [];
    const isVerb = start < negation && host !== hosts[0];
    // A pronoun may belong to the verb, as in "ne s'applique pas".
    const [before, after] = [words[host - 1], words[host + 1]];
    const verbs = [{ start: host, end: host + 1 }];
    if (before?.sources.length === 0) verbs.push({ start: host - 1, end: host + 1 });
    if (after?.sources.includes(words[host].sources[0])) verbs.push({ start: host, end: host + 2 });
    return verbs
      .flatMap((verb) => {
        const inner = words.slice(verb.start, verb.end);
        return meaning.negating
          .around(
            inner.map(({ word }) => word),
            pattern,
            isVerb,
          )
          .map(([first, last]) => [
            ...words.slice(0, verb.start),
            ...added(first),
            ...inner,
            ...added(last),
            ...words.slice(verb.end),
          ]);
      })
      .map((all) => input.option('gloss', start, end, all, pair))
      .filter((option) => pool.admit(option));
  });
}
