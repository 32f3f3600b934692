import type { UseMutationResult } from '@tanstack/react-query';
import type { Reference, ReferenceChange } from '../../src-shared/references.ts';
import { useToast } from '../components/toast.tsx';
import { reply } from './client.ts';
import { useChange, useMemory } from './memory.ts';

type NewReference = ReferenceChange & { name?: string; path?: string };

/** Whether there is any example to translate from, in the memory or in a reference. */
export function useHasExamples(): boolean {
  const { examples, references } = useMemory();
  return examples > 0 || references.some(({ content }) => content && content.examples > 0);
}

export function useAttach(): UseMutationResult<Reference, Error, NewReference> {
  return useChange((api, json: NewReference) => reply(api.references.$post({ json })));
}

export function useChangeReference(): UseMutationResult<Reference, Error, ReferenceChange & { id: number }> {
  return useChange((api, { id, ...json }) => reply(api.references[':id'].$patch({ param: { id: `${id}` }, json })));
}

/** Detaches without asking, and offers to undo it if the reference is there to be attached again. */
export function useDetach(): UseMutationResult<void, Error, Reference> {
  const toast = useToast();
  const attach = useAttach();
  return useChange(async (api, { id, name, path, rank, penalty, fault }: Reference) => {
    await reply(api.references[':id'].$delete({ param: { id: `${id}` } }));
    const run = (): void => {
      attach.mutateAsync({ path, rank, penalty }).catch(({ message }: Error) => toast({ message }));
    };
    toast({ message: `Detached “${name}”.`, action: fault ? undefined : { label: 'Undo', run } });
  });
}
