import type { NewTerm, Term } from '../../../src-shared/memory.ts';
import type { TermPair } from '../../../src-shared/terms.ts';
import { useAcceptTerm, useAddTerm, useRejectTerm } from '../../api/terms.ts';

interface Rulings extends Record<'accept' | 'reject' | 'restore', (candidate: TermPair) => void> {
  /** Accepts a candidate as the user has corrected it. */
  add(candidate: TermPair, term: NewTerm): Promise<Term>;
  error: Error | null;
}

export function useRulings(): Rulings {
  const [adding, accepting, rejecting] = [useAddTerm(), useAcceptTerm(), useRejectTerm()];
  const rule = ({ source, target }: TermPair, rejected: boolean): void =>
    rejecting.mutate({ source, target, rejected });
  return {
    accept: (candidate) => accepting.mutate(candidate),
    async add(candidate, term) {
      const added = await adding.mutateAsync(term);
      // Under another source, the term would leave its candidate on the list.
      if (added.source !== candidate.source) rule(candidate, true);
      return added;
    },
    reject: (candidate) => rule(candidate, true),
    restore: (candidate) => rule(candidate, false),
    error: adding.error ?? accepting.error ?? rejecting.error,
  };
}
