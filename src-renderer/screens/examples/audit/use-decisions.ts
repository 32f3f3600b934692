import { type OpenFinding, surplusCopies } from '../../../../src-shared/audit.ts';
import { useKeepFinding } from '../../../api/audit.ts';
import { useBulkChange } from '../../../api/changes.ts';
import { useMemory } from '../../../api/memory.ts';
import type { Drafting } from '../browse/use-draft.ts';
import { useNavigation } from '../navigation.ts';
import type { ReviewAction } from '../review/review-grid.tsx';
import type { Queue } from '../review/use-queue.ts';
import { KIND_NAMES, MOST_SHOWN } from './kinds.ts';

/** What can be done about the current finding. */
export function useDecisions({ current, decide, undo }: Queue<OpenFinding>, drafting: Drafting): ReviewAction[] {
  const { collections } = useMemory();
  const { browse } = useNavigation();
  const change = useBulkChange();
  const keeping = useKeepFinding();
  if (!current) return undo.run ? [undo] : [];

  const { id, kind, examples, repair } = current;
  const [first] = examples;
  const title = `Audit: ${KIND_NAMES[kind].toLowerCase()}`;
  const remove = (ids: number[]): void =>
    decide(change.mutateAsync({ title, selection: { ids }, operation: { kind: 'delete' } }));
  const keep = (): void =>
    decide(keeping.mutateAsync({ id, kept: true }).then(() => () => keeping.mutateAsync({ id, kept: false })));
  const showAll = (): void => browse({ text: first.source.text, mode: 'literal', within: 'source', matchCase: true });
  const forSets = [{ key: 'K', label: 'Keep all', run: keep }, { key: 'B', label: 'Browse', run: showAll }, undo];

  if (kind === 'duplicate') {
    return [
      { key: 'F', label: 'Delete the copies', run: () => remove(surplusCopies(examples, collections)) },
      ...forSets,
    ];
  }
  if (kind === 'conflict') {
    const choices = examples.slice(0, MOST_SHOWN).map((chosen, at) => ({
      key: `${at + 1}`,
      label: 'Keep only',
      run: () => remove(examples.flatMap((example) => (example === chosen ? [] : example.id))),
    }));
    return [...choices, ...forSets];
  }
  const fix = repair && ((): void => decide(change.mutateAsync({ title, edits: [{ id: first.id, ...repair }] })));
  return [
    { key: 'F', label: 'Repair', run: fix },
    { key: 'E', label: 'Edit', run: () => drafting.open(first) },
    { key: 'D', label: 'Delete', run: () => remove([first.id]) },
    { key: 'Delete', run: () => remove([first.id]) },
    { key: 'K', label: 'Keep as it is', run: keep },
    undo,
  ];
}
