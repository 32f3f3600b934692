import type { Term } from '../../../../src-shared/memory.ts';
import type { RecognisedTerm } from '../../../../src-shared/terms.ts';

/** The first approved term that the target has less often than the source, or else the first of all. */
export function nextTerm(found: RecognisedTerm[], target: string): Term | undefined {
  const typed = target.toLowerCase();
  const usable = found
    .map(({ ranges, terms }) => ({ ranges, terms: terms.filter(({ status }) => status === 'approved') }))
    .filter(({ terms }) => terms.length > 0);
  const usesOf = (term: Term): number => typed.split(term.target.toLowerCase()).length - 1;
  const wanted = usable.find(({ ranges, terms }) => terms.reduce((sum, term) => sum + usesOf(term), 0) < ranges.length);
  return (wanted ?? usable[0])?.terms[0];
}
