import { Ballot } from '../../base/grouping.ts';
import { classKey } from '../../text/placeables.ts';
import type { Input } from '../input.ts';
import type { Witnesses } from './witnesses.ts';

const SAMPLE = 1500;
/** How much more a witness counts with the same word beside it: *version 1.5* keeps its point where *1.5 litres* does not. */
const SAME_NEIGHBOUR = 30;
const SAME_ROLE = 100;

/** A number's digits, and what separates them: `1,000.5` is `['1', ',', '000', '.', '5']`. */
function partsOf(number: string): string[] {
  return number.split(/(\D)/);
}

/** Writes the input's number at `position` with the separators that the examples turn its own into. */
export function localNumber(input: Input, witnesses: Witnesses, position: number): string {
  const parts = partsOf(input.tokens[position].text);
  if (parts.length === 1) return parts[0];
  const { source, target } = input.models.base;
  const word = target.vocabulary.find(classKey('number'));
  const ballots = parts.map(() => new Ballot<string>());
  const before = input.words[position - 1];
  const seen = [
    ...witnesses.of(word, undefined, SAMPLE),
    ...witnesses.translationsAfter(before, input.words[position], word),
  ];
  for (const witness of seen) {
    const linked = witnesses.sourceOf(witness);
    if (linked < 0 || source.words[linked] !== input.words[position] || !/\D/.test(source.formAt(linked))) continue;
    const [from, to] = [partsOf(source.formAt(linked)), partsOf(target.formAt(witness.position))];
    if (from.length !== to.length || from.some((part, at) => at % 2 === 0 && part !== to[at])) continue;
    const context =
      (source.words[linked - 1] === before ? SAME_NEIGHBOUR : 1) *
      (source.words[linked + 1] === input.words[position + 1] ? SAME_NEIGHBOUR : 1);
    for (let at = 1; at < parts.length; at += 2) {
      for (let other = 1; other < from.length; other += 2) {
        const sameRole = (from[other + 1].length === 3) === (parts[at + 1].length === 3);
        if (from[other] === parts[at])
          ballots[at].vote(to[other], witness.weight * context * (sameRole ? SAME_ROLE : 1));
      }
    }
  }
  const written = parts.map((part, at) => ballots[at].winner() ?? part);
  // With evidence for only one of two separators, the number could come out with the same one in both roles.
  const distinct = (all: string[]): number => new Set(all.filter((_, at) => at % 2 === 1)).size;
  return (distinct(written) === distinct(parts) ? written : parts).join('');
}
