import type { UseMutationResult } from '@tanstack/react-query';
import type { ExampleForm } from '../../src-shared/api/example-schemas.ts';
import type { Example } from '../../src-shared/memory.ts';
import { useToast } from '../components/toast.tsx';
import { reply } from './client.ts';
import { useChange } from './memory.ts';

export function useAddExample(): UseMutationResult<Example, Error, ExampleForm> {
  const toast = useToast();
  return useChange(async (api, json: ExampleForm) => {
    const example = await reply(api.examples.$post({ json }));
    toast({ message: `Confirmed into the memory as example ${example.id}.` });
    return example;
  });
}

export function useEditExample(): UseMutationResult<Example, Error, ExampleForm & { id: number }> {
  const toast = useToast();
  return useChange(async (api, { id, ...json }: ExampleForm & { id: number }) => {
    const example = await reply(api.examples[':id'].$put({ param: { id: `${id}` }, json }));
    toast({ message: `Example ${id} saved.` });
    return example;
  });
}

/** Deletes without asking, and offers to undo it. */
export function useDeleteExample(id: number): UseMutationResult<void, Error, void> {
  const toast = useToast();
  const param = { id: `${id}` };
  const restore = useChange((api) => reply(api.examples[':id'].restore.$post({ param })));
  const undo = (): void => void restore.mutateAsync().catch(({ message }) => toast({ message }));
  return useChange(async (api) => {
    await reply(api.examples[':id'].$delete({ param }));
    toast({ message: `Example ${id} deleted.`, action: { label: 'Undo', run: undo } });
  });
}
