import type { UseMutationResult } from '@tanstack/react-query';
import type { ExampleEdit, ExampleForm } from '../../src-shared/api/example-schemas.ts';
import type { Example } from '../../src-shared/memory.ts';
import { useToast } from '../components/toast.tsx';
import { changeMadeBy, useRecorded, useUndoable } from './changes.ts';
import { reply } from './client.ts';

export function useAddExample(): UseMutationResult<Example, Error, ExampleForm> {
  const toast = useToast();
  return useRecorded(async (api, json: ExampleForm) => {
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
