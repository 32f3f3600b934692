import type { OpenFinding } from '../../../../src-shared/audit.ts';
import { useKeepFinding, useKeepOnly } from '../../../api/audit.ts';
import { useBulkChange } from '../../../api/changes.ts';
import type { Drafting } from '../browse/use-draft.ts';
import { useNavigation } from '../navigation.ts';
import type { ReviewAction } from '../review/review-grid.tsx';
import type { Queue } from '../review/use-queue.ts';
import { KIND_NAMES, MOST_SHOWN } from './kinds.ts';

/** What can be done about the current finding. */
export function useDecisions({ current, decide, steps }: Queue<OpenFinding>, drafting: Drafting): ReviewAction[] {
  const { browse } = useNavigation();
  const change = useBulkChange();
  const keeping = useKeepFinding();
  const choosing = useKeepOnly();
  if (!current) return steps;

  const { id, kind, examples, repair } = current;
  const [first] = examples;
  const title = `Audit: ${KIND_NAMES[kind].toLowerCase()}`;
  const remove = (): void =>
    decide(change.mutateAsync({ title, selection: { ids: [first.id] }, operation: { kind: 'delete' } }));
  const keep = (): void => decide(keeping.mutateAsync(id));
  const keepOnly = (example: number): void => decide(choosing.mutateAsync({ finding: id, example }));
  const showAll = (): void => browse({ text: first.source.text, mode: 'literal', within: 'source', matchCase: true });
  const forSets = [{ key: 'K', label: 'Keep all', run: keep }, { key: 'B', label: 'Browse', run: showAll }, ...steps];

  if (kind === 'duplicate') {
    return [{ key: 'F', label: 'Delete the copies', run: () => keepOnly(first.id) }, ...forSets];
  }
  if (kind === 'conflict' || kind === 'near-duplicate') {
    const choices = examples.slice(0, MOST_SHOWN).map((chosen, at) => ({
      key: `${at + 1}`,
      label: 'Keep only',
      run: () => keepOnly(chosen.id),
    }));
    return [...choices, ...forSets];
  }
  const fix = repair && ((): void => decide(change.mutateAsync({ title, edits: [{ id: first.id, ...repair }] })));
  return [
    { key: 'F', label: 'Repair', run: fix },
    { key: 'E', label: 'Edit', run: () => drafting.open(first) },
    { key: 'D', label: 'Delete', run: remove },
    { key: 'Delete', run: remove },
    { key: 'K', label: 'Keep as it is', run: keep },
    ...steps,
  ];
}
