import type { TermCandidate, TermPair } from '../../../src-shared/terms.ts';
import type { WithModels } from '../engines/keeper.ts';

const extracted = new WeakMap<WithModels, { version: string; candidates: TermCandidate[] }>();

/** The candidates that the user has not ruled on: their source is no term yet, and they were not rejected. */
export async function openCandidates(memory: WithModels): Promise<TermCandidate[]> {
  const { store } = memory;
  // Accepting a term must not start the extraction again, which would also shuffle the list.
  const revisions = (['examples', 'collections', 'links'] as const).map((part) => store.revisionOf(part));
  const version = [memory.models.generation, ...revisions].join();
  let last = extracted.get(memory);
  if (last?.version !== version) {
    last = { version, candidates: await memory.ask('termCandidates', store.languages) };
    extracted.set(memory, last);
  }
  const terms = store.bindingTerms('forward');
  const pairOf = ({ source, target }: TermPair): string => `${source}\0${target}`.toLowerCase();
  const refused = new Set(
    [...terms.filter(({ status }) => status === 'forbidden'), ...store.terms.rejected()].map(pairOf),
  );
  const known = new Set(terms.flatMap(({ source, status }) => (status === 'approved' ? source.toLowerCase() : [])));
  return last.candidates.filter((each) => !known.has(each.source.toLowerCase()) && !refused.has(pairOf(each)));
}
