import type { UseMutationResult } from '@tanstack/react-query';
import type { ExampleEdit, NewExample } from '../../src-shared/api/example-schemas.ts';
import type { Example } from '../../src-shared/memory.ts';
import type { TermPair } from '../../src-shared/terms.ts';
import { useToast } from '../components/toast.tsx';
import { changeMadeBy, useRecorded, useUndoable } from './changes.ts';
import { reply } from './client.ts';
import { useChange } from './memory.ts';

export function useAddExample(): UseMutationResult<Example, Error, NewExample> {
  const toast = useToast();
  return useRecorded(async (api, json: NewExample) => {
    const example = await reply(api.examples.$post({ json }));
    toast({ message: `Confirmed into the memory as example ${example.id}.` });
    return example;
  });
}

export function useEditExample(): UseMutationResult<Example, Error, ExampleEdit & { id: number }> {
  const toast = useToast();
  return useRecorded(async (api, { id, ...json }: ExampleEdit & { id: number }) => {
    const example = await reply(api.examples[':id'].$put({ param: { id: `${id}` }, json }));
    toast({ message: `Example ${id} saved.` });
    return example;
  });
}

/** Deletes without asking, and offers to undo it. */
export function useDeleteExample(id: number): UseMutationResult<{ change: number }, Error, void> {
  return useUndoable(
    async (api) => ({ change: await changeMadeBy(api.examples[':id'].$delete({ param: { id: `${id}` } })) }),
    () => `Example ${id} deleted.`,
  );
}

type Withdrawal = TermPair & { example: number; withdrawn: boolean };

/** Withdraws the correction that an example made, and offers to put it back. */
export function useWithdrawCorrection(): UseMutationResult<void, Error, Withdrawal> {
  const toast = useToast();
  const withdrawing = useChange(async (api, { example, ...json }: Withdrawal): Promise<void> => {
    await reply(api.examples[':id'].correction.$put({ param: { id: `${example}` }, json }));
    const run = (): void => withdrawing.mutate({ example, ...json, withdrawn: false });
    if (json.withdrawn) toast({ message: `Withdrew the correction “${json.target}”.`, action: { label: 'Undo', run } });
  });
  return withdrawing;
}
