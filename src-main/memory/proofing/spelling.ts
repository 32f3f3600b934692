import type { Pair } from '../../../src-shared/memory.ts';
import type { SpellingReport } from '../../../src-shared/spelling.ts';
import { facing, type MemoryView } from '../../../src-shared/view.ts';
import type { WithModels } from '../engines/keeper.ts';
import type { Speller } from '../spelling/speller.ts';
import type { Proofing } from './proofing.ts';

/** The words of each target that neither the dictionary, the user's list nor an approved term has. */
export async function checkSpelling(
  memory: WithModels & { proofing: Proofing },
  speller: Speller,
  { direction }: MemoryView,
  pairs: Pair[],
): Promise<SpellingReport[]> {
  const { service } = memory.proofing;
  const reports = await speller.check(facing(direction, memory.store.languages).target, pairs);
  const words = [...new Set(reports.flatMap(({ misspellings }) => misspellings.map(({ word }) => word)))];
  const areTerms = words.length > 0 ? await service.areTermWords(direction, words) : [];
  const unknown = new Set(words.filter((_, at) => !areTerms[at]));
  return reports.map((report) => ({
    ...report,
    misspellings: report.misspellings.filter(({ word }) => unknown.has(word)),
  }));
}

/** Hunspell does not know which words are common. The memory does, once it is indexed. */
export async function correctionsOf(
  memory: WithModels,
  speller: Speller,
  view: MemoryView,
  word: string,
): Promise<string[]> {
  const { ask, models } = memory.view(view);
  const language = facing(view.direction, memory.store.languages).target;
  return speller.suggest(language, word, models.state().canMatch ? await ask('nearWords', word) : []);
}
