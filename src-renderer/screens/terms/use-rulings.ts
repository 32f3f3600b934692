import type { NewTerm, Term } from '../../../src-shared/memory.ts';
import type { TermPair } from '../../../src-shared/terms.ts';
import { useAddTerm, useDeleteTerm, useRejectTerm } from '../../api/terms.ts';
import { useToast } from '../../components/toast.tsx';

interface Rulings extends Record<'accept' | 'reject' | 'restore', (candidate: TermPair) => void> {
  /** Accepts a candidate as the user has corrected it. */
  add(candidate: TermPair, term: NewTerm): Promise<Term>;
  error: Error | null;
}

export function useRulings(): Rulings {
  const toast = useToast();
  const [adding, deleting, rejecting] = [useAddTerm(), useDeleteTerm(), useRejectTerm()];
  const rule = ({ source, target }: TermPair, rejected: boolean): void =>
    rejecting.mutate({ source, target, rejected });
  return {
    accept({ source, target }) {
      const onSuccess = ({ id }: Term): void =>
        toast({ message: `Added the term “${target}”.`, action: { label: 'Undo', run: () => deleting.mutate(id) } });
      adding.mutate({ source, target, status: 'approved' }, { onSuccess });
    },
    async add(candidate, term) {
      const added = await adding.mutateAsync(term);
      // Under another source, the term would leave its candidate on the list.
      if (added.source !== candidate.source) rule(candidate, true);
      return added;
    },
    reject: (candidate) => rule(candidate, true),
    restore: (candidate) => rule(candidate, false),
    error: adding.error ?? deleting.error ?? rejecting.error,
  };
}
